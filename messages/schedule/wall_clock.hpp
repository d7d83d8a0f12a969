#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "messages/schedule/cron.hpp"

namespace tickring {

// A pattern against a wall clock that never changes. Zones are the caller's business.

using wall_time = std::chrono::local_seconds;

/// The first match at or after `from`.
std::optional<wall_time> first_match(const cron_pattern& pattern, wall_time from);

/// The number of matches in [from, until).
std::int64_t count_matches(const cron_pattern& pattern, wall_time from, wall_time until);

}  // namespace tickring
