#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "actors/tracker/open_run.hpp"

namespace tickring {

/// The circuit breakers of the jobs whose last run failed.
class breaker_panel {
public:
  void restore(const breaker_state& stored);

  /// Why the run may not start at `when`, if it may not. A run by hand always may.
  std::optional<run_reason> objection(const job& target, const run& record, instant when) const;

  /// The first run to start after a pause is the trial.
  void run_started(const job& target, const run& record);
  void run_ended(const job& target, const run& record, instant now);

  /// A job that has lost its breaker forgets its failures.
  void job_revised(const job& target);
  void shift_pauses(std::chrono::seconds by);

  /// Brings `changes` up to date.
  void save_changes(std::vector<breaker_state>& changes);
  void forget(const job_filter& matches);

private:
  struct breaker {
    int failures = 0;
    std::optional<instant> open_until;
    partition_id partition = 0;
    run_id trial = 0;
  };

  void reset(job_id job);

  std::map<job_id, breaker> breakers_;
  std::set<job_id> changed_;
};

}  // namespace tickring
