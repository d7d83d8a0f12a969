#pragma once

#include <deque>
#include <map>

#include "messages/model/job.hpp"

namespace tickring {

/// Says which jobs belong in the slow pool: those with more than 10 slow dispatches in the last minute.
class pool_selector {
public:
  void dispatched(job_id job, duration took, steady_time now);
  bool is_slow(job_id job, steady_time now) const;

  /// Drops the jobs that have had no slow dispatch for a minute.
  void forget_recovered(steady_time now);

private:
  /// When each job's latest slow dispatches were, oldest first.
  std::map<job_id, std::deque<steady_time>> slow_times_;
};

}  // namespace tickring
