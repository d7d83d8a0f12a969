#include "messages/schedule/calendar.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "messages/text/input_error.hpp"
#include "messages/text/words.hpp"

namespace tickring {

bool calendar_spec::is_working(calendar_day day) const {
  const bool by_weekday = ((weekdays >> std::chrono::weekday{day}.c_encoding()) & 1U) != 0;
  return by_weekday ? !std::ranges::binary_search(exclude, day) : std::ranges::binary_search(include, day);
}

// It ends, since a calendar has at least one working weekday and only so many holidays.
calendar_day calendar_spec::nearest_working(calendar_day day, int step) const {
  while (!is_working(day)) {
    day += std::chrono::days{step};
  }
  return day;
}

std::optional<calendar_day> calendar_spec::runs_out_after() const {
  if (until || (exclude.empty() && include.empty())) {
    return until;
  }
  const auto latest = std::max(exclude.empty() ? calendar_day{} : exclude.back(),
                               include.empty() ? calendar_day{} : include.back());
  return calendar_day{std::chrono::year_month_day{latest}.year() / 12 / 31};
}

calendar_day parse_day(std::string_view text) {
  constexpr std::size_t longest_date_bytes = 20;
  std::string spelt{trimmed(text).size() > longest_date_bytes ? "" : trimmed(text)};
  for (const auto* unit : {"年", "月", "日"}) {
    replace_all(spelt, unit, "-");
  }
  auto parts = pieces_of(spelt, "-/.");
  if (parts.size() == 1 && parts[0].size() == 8) {
    parts = {parts[0].substr(0, 4), parts[0].substr(4, 2), parts[0].substr(6)};
  }
  const auto are_digits = [](std::string_view part) {
    return part.find_first_not_of(digit_chars) == std::string_view::npos;
  };
  // The year comes first: `01/02/2027` could be either of two days.
  if (parts.size() == 3 && parts[0].size() == 4 && parts[1].size() <= 2 && parts[2].size() <= 2 &&
      std::ranges::all_of(parts, are_digits)) {
    const auto number = [&parts](std::size_t index) {
      return std::stoi(std::string(parts[index]));
    };
    if (const auto date = std::chrono::year{number(0)} / number(1) / number(2); date.ok()) {
      return calendar_day{date};
    }
  }
  throw input_error(fmt::format("{} is not a date; write one such as 2027-10-01", in_quotes(text)));
}

std::string format_day(calendar_day day) {
  const std::chrono::year_month_day date{day};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), unsigned{date.month()},
                     unsigned{date.day()});
}

}  // namespace tickring
