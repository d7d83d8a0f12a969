#include "messages/schedule/calendar.hpp"
#include "messages/text/words.hpp"
#include "messages/time/time_text.hpp"
#include "tests/fuzz/properties/checking.hpp"
#include "tests/fuzz/properties/properties.hpp"

namespace tickring::testing {
namespace {

bool check_as_duration(std::string_view input) {
  const auto span = unless_refused([&] { return parse_duration(input); });
  if (span) {
    expect(*span >= duration::zero() && *span <= std::chrono::days{36'500}, "a duration is within 100 years");
    expect(parse_duration(format_duration(*span)) == span, "a duration reads back");
    expect(parse_duration(" " + upper_case(input) + "\r\n") == span, "letter case and blanks mean nothing");
  }
  return span.has_value();
}

bool check_as_time(std::string_view input) {
  const std::string zone = "America/Santiago";
  const auto when = unless_refused([&] { return parse_instant(input, zone); });
  if (when) {
    expect(parse_instant(format_instant(*when)) == std::chrono::floor<duration>(*when), "a time reads back");
  }
  if (const auto end = unless_refused([&] { return parse_last_second(input, zone); })) {
    expect(when && *end >= second_of(*when), "a range does not end before it starts");
    expect(parse_last_second(format_time(*end)) == end, "the end of a range reads back");
  }
  return when.has_value();
}

bool check_as_date(std::string_view input) {
  const auto day = unless_refused([&] { return parse_day(input); });
  expect(!day || parse_day(format_day(*day)) == day, "a date reads back");
  return day.has_value();
}

}  // namespace

bool check_duration_properties(std::string_view input) {
  const bool is_duration = check_as_duration(input);
  const bool is_time = check_as_time(input);
  return check_as_date(input) || is_duration || is_time;
}

}  // namespace tickring::testing
