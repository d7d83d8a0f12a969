#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "messages/schedule/cron.hpp"
#include "messages/schedule/working_days.hpp"

namespace tickring {

// A pattern against a wall clock that never changes. Zones are the caller's business.

using wall_time = std::chrono::local_seconds;

/// The times of a cron expression, on the days that a calendar makes of its days.
struct wall_pattern : cron_pattern {
  working_days working;
};

/// The first match at or after `from`.
std::optional<wall_time> first_match(const wall_pattern& pattern, wall_time from);

/// The number of matches in [from, until).
std::int64_t count_matches(const wall_pattern& pattern, wall_time from, wall_time until);

}  // namespace tickring
