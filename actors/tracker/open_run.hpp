#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "messages/work.hpp"

namespace tickring {

/// How far a dispatch has got. The order matters.
enum class dispatch_phase {
  ahead,    ///< In the ring.
  waiting,  ///< Due or nearly, and not yet let through.
  routing,
  marking,
  sending,  ///< With a proxy, which has not said what came of it.
  watched,  ///< Running, or in doubt.
  done,
};

struct leave_pool {
  void operator()(std::int64_t* depth) const {
    --*depth;
  }
};

/// Counts in a pool's depth for as long as it is held.
using pool_place = std::unique_ptr<std::int64_t, leave_pool>;

/// What is known of a dispatch beyond its record. It is worked out again after a restart.
struct progress {
  dispatch_phase at = dispatch_phase::ahead;
  bool report_due = false;
  std::uint64_t asking = 0;  ///< The ticket of the inquiry under way.
  bool killing = false;
  bool lost_touch = false;  ///< Its trigger got no reply, or its result may have come while nobody listened.
  std::int64_t revision = 0;  ///< Of the job, when it was marked.
  steady_time send_by{};
  steady_time since{};     ///< When it was accepted, or the doubt began.
  steady_time heard_at{};  ///< When its executor last said something of use about it.
  steady_time found_at{};  ///< When the last inquiry about it ended, with or without an answer.
  steady_time next_question{};
  std::vector<std::string> avoid;
  pool_place in_pool;  ///< From routing until the executor has answered.
};

/// A backfill's runs have a lane of their own, under an id that no job has. Executors know them by it too,
/// since a stock one queues and kills by job. So they are never in the way of the job's other runs.
inline constexpr job_id backfill_lane_bit = 1 << 30;

struct job_lane;

struct open_run {
  job_ptr job;
  run record;
  boost::container::small_vector<progress, 1> parts;  ///< One for each of the record's dispatches.
  job_lane* lane = nullptr;                           ///< Null once it has ended.
  std::optional<due_time> review_at;
  /// Until then, or a finding, the job's other runs wait to learn what became of this one.
  steady_time holds_others_until{};
  std::vector<std::int64_t> cancel_notes;
  std::optional<run_state> ended_as;  ///< Set if it had ended, and a late result opened it again.
  parent_results parents;
  slot_claim slot;
  bool was_marked = false;
  bool dirty = false;
  bool deferred = false;  ///< It has changed, but the next change is expected soon and may share the write.
  bool saving = false;

  bool backfills() const {
    return record.source == run_source::backfill;
  }

  job_id lane_id() const {
    return backfills() ? record.job | backfill_lane_bit : record.job;
  }

  bool any_at(dispatch_phase wanted) const {
    return std::ranges::find(parts, wanted, &progress::at) != parts.end();
  }

  /// It holds its job's overlap slot.
  bool active() const {
    return std::ranges::any_of(parts, [](const auto& part) {
      return part.at > dispatch_phase::waiting && part.at < dispatch_phase::done;
    });
  }

  /// It has been let through, and no executor is known to have it.
  bool is_on_its_way() const {
    return record.state == run_state::planned && active() && !any_at(dispatch_phase::watched);
  }

  /// It runs late for a misfire.
  bool is_make_up() const {
    return record.source == run_source::schedule && record.attempt == 1 &&
           record.dispatches.front().start_at > record.due_at;
  }

  /// The dispatch has a due time to keep, so it can misfire. One that had to queue has kept it.
  bool is_punctual(const dispatch& part) const {
    return record.source == run_source::schedule && part.state == run_state::planned &&
           part.start_at == record.due_at;
  }
};

/// The job as the run's executor is to know it.
job_ptr job_for_executor(const open_run& entry);

using job_filter = std::function<bool(job_id, partition_id)>;

/// The open runs of one job.
struct job_lane {
  struct revision_note {
    std::int64_t note = 0;
    std::int64_t revision = 0;
  };
  struct finished {
    std::string address;
    log_reference log;
    steady_time accepted_at{};
    steady_time ended_at{};
  };

  job_id id = 0;
  job_id job = 0;
  partition_id partition = 0;
  std::vector<open_run*> runs;  ///< By due time, then id.
  std::vector<run_id> dormant;
  std::vector<revision_note> notes;
  finished last_finished;
  int kills_under_way = 0;       ///< A stock executor's kill would hit any run that started meanwhile.
  bool awaits_delivery = false;  ///< A run is to be looked at again when the one before it is out.
  bool changed = false;
};

/// One dispatch of an open run.
struct dispatch_ref {
  open_run& entry;
  std::size_t index;

  dispatch& record() const {
    return entry.record.dispatches[index];
  }

  progress& part() const {
    return entry.parts[index];
  }
};

/// Calls `visit` for each dispatch that the run has now. It may add more.
template <class Visit>
void for_each_dispatch(open_run& entry, const Visit& visit) {
  for (std::size_t index = 0, count = entry.parts.size(); index < count; ++index) {
    visit(dispatch_ref{entry, index});
  }
}

}  // namespace tickring
