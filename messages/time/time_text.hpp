#pragma once

#include <string>
#include <string_view>

#include "messages/time/time.hpp"

namespace tickring {

// The parsers throw `input_error`.

/// Reads `500ms`, `90s`, `1h30m`, `1.5h` or `30d`.
duration parse_duration(std::string_view text);

/// The shortest form that `parse_duration` reads back, such as `1h30m`.
std::string format_duration(duration span);

/// Reads RFC 3339. A time with no offset is read in `zone`, and refused if `zone` is empty.
instant parse_instant(std::string_view text, const std::string& zone = {});

/// The same for the end of a range, which is part of it: a date alone stands for its last second.
due_time parse_last_second(std::string_view text, const std::string& zone = {});

/// RFC 3339 in UTC, to the second: `2027-03-01T00:00:00Z`.
std::string format_time(due_time when);

/// RFC 3339 in UTC, to the millisecond.
std::string format_instant(instant when);

/// The wall clock in `zone`, for people: `2027-03-01 08:00:00 CST`.
std::string format_local(due_time when, const std::string& zone);

/// The name of this machine's time zone.
std::string local_zone_name();

}  // namespace tickring
