#pragma once

#include <string>

#include "messages/model/job.hpp"
#include "messages/model/settings.hpp"

namespace tickring {

/// How late a fire of this job may be and still count as on time.
duration misfire_threshold_of(const job& target, const scheduler_settings& settings);

/// The latest due time of this job that is a misfire by now.
due_time last_misfired_second(const job& target, const scheduler_settings& settings, instant now);

/// Why due times past the threshold were not run.
std::string missed_reason(const job& target, const scheduler_settings& settings);

}  // namespace tickring
