#pragma once

#include <cstdint>
#include <vector>
#include "messages/model/job.hpp"
#include "messages/model/reason.hpp"
#include "messages/model/settings.hpp"

namespace tickring {

/// How late a fire of this job may be and still count as on time.
duration misfire_threshold_of(const job& target, const scheduler_settings& settings);

/// The latest due time of this job that is a misfire by now.
due_time last_misfired_second(const job& target, const scheduler_settings& settings, instant now);

/// What a job's policy makes of its due times in a span that has misfired. It makes up only the latest.
struct misfire_ruling {
  std::int64_t missed = 0;  ///< How many are not run, counting from the first.
  due_time last_missed{};
  std::vector<due_time> made_up;

  bool makes_up_all() const {
    return missed == 0 && !made_up.empty();
  }
};

/// The planner rules by this on the due times that have no run yet, and the tracker on those that have.
misfire_ruling judge_misfires(const job& target, due_time first, due_time last);

/// Why due times past the threshold were not run.
run_reason missed_reason(const job& target, const scheduler_settings& settings);

}  // namespace tickring
