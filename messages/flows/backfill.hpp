#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/model/job.hpp"
#include "messages/model/run.hpp"

namespace tickring {

// A backfill runs a job's flow for each of its due times in a range of the past, a few at a time.

inline constexpr std::int64_t max_backfill_times = 100'000;

/// The values are stored.
enum class backfill_state { counted, running, done, cancelled };
constexpr std::array<std::string_view, 4> names_of(backfill_state /*tag*/) {
  return {"counted", "running", "done", "cancelled"};
}

struct backfill {
  std::int64_t id = 0;
  job_id job = 0;
  backfill_state state = backfill_state::counted;
  due_time from{};
  due_time to{};
  int concurrency = 1;
  std::int64_t total = 0;
  std::int64_t skipped = 0;
  std::int64_t started = 0;
  std::int64_t succeeded = 0;
  std::int64_t failed = 0;
  std::string created_by;
  instant created_at{};
  std::optional<instant> ended_at;
  std::string job_name;
  group_id job_group = builtin_group;
};

struct backfill_plan {
  backfill summary;
  std::vector<due_time> times;
};

/// The due times of a job from `from` to `to`, with `every` counted back from `anchor` as far as is needed.
/// Throws `input_error` if there are too many, or the job has no fixed times.
std::vector<due_time> past_due_times(const job_spec& spec, due_time anchor, const std::string& server_zone,
                                     calendar_ptr days, due_time from, due_time to);

/// How far a run has come.
struct run_progress {
  run_id id = 0;
  run_state state = run_state::planned;
  bool ended = false;
};

/// Whether a backfill leaves out the due time that has this run: it is under way or, unless `redo`,
/// succeeded.
bool spares_due_time(const run_progress& existing, bool redo);

/// Counts a flow as succeeded or failed, and returns true, unless one of its runs is still open.
bool count_ended_flow(backfill& progress, run_id root, const std::vector<run_progress>& runs);

/// The state in which a running backfill must now end, if any.
std::optional<backfill_state> final_state_of(const backfill& progress, bool job_exists);

/// How many of the due times, from the one at `progress.started` on, are to start now.
std::int64_t flows_to_start(const backfill& progress);

}  // namespace tickring
