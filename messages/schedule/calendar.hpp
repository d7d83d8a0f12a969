#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickring {

/// A day on the wall, in the zone of whichever job asks.
using calendar_day = std::chrono::local_days;

/// Named working days, shared by jobs.
struct calendar_spec {
  static constexpr unsigned monday_to_friday = 0b011'1110;

  std::string name;
  std::string description;
  unsigned weekdays = monday_to_friday;  ///< Bit 0 is Sunday.
  std::vector<calendar_day> exclude;     ///< Holidays, in order.
  std::vector<calendar_day> include;     ///< Worked whatever the weekday, in order.
  std::optional<calendar_day> until;

  bool operator==(const calendar_spec&) const = default;

  bool is_working(calendar_day day) const;

  /// The first working day on the way from `day`, which may be that day. `step` is 1 or -1.
  calendar_day nearest_working(calendar_day day, int step) const;

  /// The last day that its dates cover: `until`, or the end of the latest date's year. Unset with no dates.
  std::optional<calendar_day> runs_out_after() const;
};

using calendar_ptr = std::shared_ptr<const calendar_spec>;
using calendar_map = std::map<std::string, calendar_ptr, std::less<>>;

/// Reads `2027-10-01`, `2027/10/1` or `20271001`. Throws `input_error`.
calendar_day parse_day(std::string_view text);
std::string format_day(calendar_day day);

}  // namespace tickring
