#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "messages/run.hpp"

namespace tickring {

// What the actors and the store hand each other. Each is a batch, and one transaction.

/// A run with its job, so that nothing need be read to start it.
struct fire {
  job_ptr job;
  run record;
};

/// A run that is due at `due_at` and has been sent nowhere. It has no id yet.
run new_run(const job& target, run_source source, due_time due_at, due_time start_at);

/// One record for `count` due times that were not run.
run missed_run(const job& target, due_time first, due_time last, std::int64_t count, std::string reason,
               instant now);

struct breaker_state {
  job_id job = 0;
  int failures = 0;  ///< In a row.
  std::optional<instant> open_until;
};

/// What the last holder of the lease left unfinished.
struct inheritance {
  std::vector<fire> open_runs;
  std::vector<breaker_state> breakers;
};

/// What others changed in the store. Each item names the note to delete once it has been acted on.
struct news {
  struct job_revised {
    std::int64_t note = 0;
    job_ptr job;
  };
  struct run_added {
    std::int64_t note = 0;
    fire added;
  };
  struct cancel_asked {
    std::int64_t note = 0;
    run_id run = 0;
    std::string by;
  };

  std::vector<job_revised> jobs;
  std::vector<run_added> runs;
  std::vector<cancel_asked> cancels;

  bool empty() const {
    return jobs.empty() && runs.empty() && cancels.empty();
  }
};

/// A job's first due time that has no run yet; unset if none is to come.
struct job_cursor {
  job_ptr job;
  std::optional<due_time> next_due;
};

/// One pre-read, from one snapshot.
struct due_work {
  news changes;
  std::vector<job_cursor> due;
};

/// Runs for the due times that were read, and the cursors moved past them.
struct plan {
  std::vector<run> runs;
  std::vector<job_cursor> cursors;
};

/// Leave to send one dispatch to one address.
struct mark {
  run_id run = 0;
  std::size_t index = 0;  ///< Among the run's dispatches.
  int attempt = 1;
  int shard = 0;
  bool expanded = false;  ///< The run has more than one dispatch.
  job_id job = 0;
  std::int64_t revision = 0;
  group_id group = builtin_group;
  std::string address;
  dispatch_id id = 0;  ///< The store fills it in if it is 0.
  bool holds = false;  ///< The store's answer: false if the job has a later revision.
};

struct captured_output {
  dispatch_id id = 0;
  std::string text;
};

/// A run succeeded, and its job has children.
struct parent_success {
  job_id job = 0;
  run_id run = 0;
  run_id root = 0;
  due_time due_at{};
};

/// A `delay` job's run ended. It holds only if the schedule has not changed since `revision`.
struct delay_restart {
  job_id job = 0;
  std::int64_t revision = 0;
  due_time next_due{};
};

/// All that happened to the open runs since the last commit.
struct group_commit {
  instant at{};
  std::vector<run> runs;
  std::vector<run_id> withdrawn;  ///< Planned for a time at which the job is no longer due.
  std::vector<mark> marks;
  std::vector<captured_output> outputs;
  std::vector<breaker_state> breakers;
  std::vector<parent_success> parents;
  std::vector<delay_restart> delays;
  std::vector<std::int64_t> notes_done;
};

struct commit_receipt {
  std::vector<mark> marks;
  bool left_notes = false;  ///< It started children.
};

/// A dispatch whose log an executor must have, if it keeps logs at all.
struct log_reference {
  dispatch_id id = 0;
  due_time start_at{};
};

}  // namespace tickring
