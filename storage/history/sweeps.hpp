#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <optional>

#include "storage/history/pruning.hpp"
#include "storage/history/run_eraser.hpp"

namespace tickring::storage {

/// Knows which runs are among their job's latest, and remembers enough to seldom have to look.
class latest_runs {
public:
  explicit latest_runs(int count) : count_(static_cast<std::size_t>(count)) {}

  /// Whether `include` would have to search the store.
  bool needs_search(const run_key& run, instant now) const;

  bool include(database& db, const run_key& run, instant now);

private:
  struct known_floor {
    run_key oldest_kept;  ///< It only ever moves forward, so what is before it may go however stale this is.
    instant fresh_until;
  };

  std::size_t count_;
  boost::unordered_flat_map<job_id, known_floor> floors_;
};

/// Goes through the history from its oldest run, and hands the eraser what the server's limits do not keep.
/// Each step returns whether the next should follow at once.
class history_sweeps {
public:
  history_sweeps(retention limits, run_eraser& eraser, std::function<bool()> must_give_way)
      : limits_(limits),
        eraser_(eraser),
        must_give_way_(std::move(must_give_way)),
        latest_(limits.latest_runs) {}

  bool sweep_by_age(database& db, instant now);
  bool sweep_by_size(database& db, instant now);

  /// Goes slowly round what those two had to pass over.
  bool sweep_again(database& db, instant now);

  /// Goes slowly round the rows of `job_minutes` that a restart or a withdrawn run has left with no runs.
  bool sweep_minutes(database& db);

  /// Where the two leading sweeps are.
  std::vector<due_time> positions() const {
    return {by_age_.due_at, by_size_.due_at};
  }

private:
  struct outcome {
    bool reached_end = false;
    bool held_up = false;  ///< By a run that is not in the totals yet.
    bool erased = false;
  };

  /// Runs before `needed_space_until` go whatever their age.
  outcome sweep(database& db, run_key& position, const run_key& end, const run_key& needed_space_until,
                instant now);

  retention limits_;
  run_eraser& eraser_;
  std::function<bool()> must_give_way_;
  latest_runs latest_;
  // Each is the last run that a sweep has dealt with.
  run_key by_age_;
  run_key by_size_;
  run_key again_;
  std::tuple<std::int64_t, job_id, std::int64_t> minutes_after_;
};

/// Applies each job's own `keep_for` and `keep_runs`, going back from its latest run.
class job_retention_pass {
public:
  job_retention_pass(retention limits, run_eraser& eraser) : limits_(limits), eraser_(eraser) {}

  /// Returns false when it has been through all such jobs. The next step starts again.
  bool step(database& db, instant now);

private:
  retention limits_;
  run_eraser& eraser_;
  job_id job_ = 0;
  run_key position_ = end_of_history;
  int runs_seen_ = 0;
};

/// Removes some of the deleted jobs after `after` that have no runs left, and moves `after` on or back to
/// the start. Returns whether it removed any.
bool remove_deleted_jobs(database& db, job_id& after, instant now);

}  // namespace tickring::storage
