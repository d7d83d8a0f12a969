#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "messages/work.hpp"

namespace tickring {

/// The circuit breakers of the jobs whose last run failed.
class breaker_panel {
public:
  void restore(const breaker_state& stored);

  /// Why the run may not start at `when`, if it may not. A run by hand always may.
  std::optional<std::string> objection(const job& target, const run& record, instant when) const;

  /// The first run to start after a pause is the trial.
  void run_started(const job& target, const run& record);
  void run_ended(const job& target, const run& record, instant now);

  /// A job that has lost its breaker forgets its failures.
  void job_revised(const job& target);
  void shift_pauses(std::chrono::seconds by);

  std::vector<breaker_state> take_changes();

private:
  struct breaker {
    int failures = 0;
    std::optional<instant> open_until;
    run_id trial = 0;
  };

  void reset(job_id job);

  std::map<job_id, breaker> breakers_;
  std::set<job_id> changed_;
};

}  // namespace tickring
