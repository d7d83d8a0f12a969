#include "messages/schedule/cron.hpp"

#include <boost/crc.hpp>

#include "messages/schedule/cron_field.hpp"
#include "messages/schedule/schedule.hpp"
#include "messages/text/words.hpp"
#include "tests/fuzz/properties/checking.hpp"
#include "tests/fuzz/properties/properties.hpp"

namespace tickring::testing {
namespace {

using namespace std::chrono;

bool has_bit(std::uint64_t mask, std::int64_t value) {
  return (mask & bit_for(static_cast<int>(value))) != 0;
}

int length_of_month(year_month_day date) {
  return static_cast<int>(unsigned{(date.year() / date.month() / last).day()});
}

/// `W`: the day from Monday to Friday, in the same month, that is nearest to the `wanted` one.
int workday_near(year_month_day date, int wanted) {
  const weekday its_weekday{sys_days{date.year() / date.month() / wanted}};
  if (its_weekday == Saturday) {
    return wanted == 1 ? 3 : wanted - 1;
  }
  if (its_weekday == Sunday) {
    return wanted == length_of_month(date) ? wanted - 2 : wanted + 1;
  }
  return wanted;
}

/// The rules for days, put as plainly as can be, and one day at a time.
bool matches_day(const cron_pattern& pattern, sys_days today) {
  const year_month_day date{today};
  const int number = static_cast<int>(unsigned{date.day()});
  const int length = length_of_month(date);
  bool by_date = has_bit(pattern.days, number) || has_bit(pattern.days_before_last, length - number);
  for (int wanted = 1; wanted <= length; ++wanted) {
    const bool is_named =
        has_bit(pattern.workdays_near, wanted) || has_bit(pattern.workdays_near_the_last, length - wanted);
    by_date = by_date || (is_named && workday_near(date, wanted) == number);
  }
  const bool in_week = pattern.week == 0 || pattern.week == (number + 6) / 7 ||
                       (pattern.week == cron_pattern::last_week && number + 7 > length);
  const bool by_weekday = in_week && has_bit(pattern.weekdays, weekday{today}.c_encoding());
  const auto year_index = static_cast<std::size_t>(int{date.year()} - first_cron_year);
  const bool by_year =
      pattern.years.none() || (year_index < pattern.years.size() && pattern.years[year_index]);
  return by_year && has_bit(pattern.months, unsigned{date.month()}) &&
         (pattern.either_day ? by_date || by_weekday : by_date && by_weekday);
}

void check_next_in_utc(const std::string& expression, due_time from) {
  const auto pattern = parse_cron(expression);
  const auto next = schedule{{.kind = schedule_kind::cron, .cron = expression}, {}, "UTC"}.next_after(from);
  const auto tomorrow = floor<days>(from) + days{1};
  for (auto day = tomorrow; day < tomorrow + days{62} && (!next || day + days{1} <= *next); day += days{1}) {
    expect(!matches_day(pattern, day), "no matching day is passed over");
  }
  if (next) {
    const hh_mm_ss time{*next - floor<days>(*next)};
    expect(matches_day(pattern, floor<days>(*next)) && has_bit(pattern.hours, time.hours().count()) &&
               has_bit(pattern.minutes, time.minutes().count()) &&
               has_bit(pattern.seconds, time.seconds().count()),
           "the next time matches the expression");
  }
}

void check_next_in_zone(const std::string& expression, due_time from, const std::string& zone) {
  const schedule timetable{{.kind = schedule_kind::cron, .cron = expression}, {}, zone};
  if (const auto next = timetable.next_after(from)) {
    expect(*next > from, "the next time is later");
    expect(timetable.span(from + seconds{1}, *next, 0).count == 1, "counting finds the next time alone");
  }
}

void check_cron_refusal(std::string_view input) {
  try {
    parse_cron(input);
  } catch (const cron_error& error) {
    expect(error.offset() + error.length() <= input.size(), "the faulty field is in the expression");
    expect(point_at(input, error).ends_with('^'), "the faulty field is pointed at");
  }
}

}  // namespace

bool check_cron_properties(std::string_view input) {
  check_cron_refusal(input);
  const auto strict = unless_refused([&] { return parse_cron(input); });
  const auto sloppy = unless_refused([&] { return parse_cron(input, cron_reading::xxl_job); });
  expect(!strict || strict == sloppy, "what the strict reading takes means the same to XXL-Job");
  if (!sloppy) {
    return false;
  }
  const auto clean = clean_cron(input);
  expect(parse_cron(clean) == sloppy, "the clean form means the same");
  expect(parse_cron(lower_case(clean)) == sloppy, "letter case means nothing");
  expect(!describe_cron(*sloppy).empty(), "it can be put in words");

  // The input picks the time too, so that a failure can be repeated from it alone.
  boost::crc_32_type checksum;
  checksum.process_bytes(input.data(), input.size());
  const due_time from{seconds{checksum.checksum()}};
  check_next_in_utc(clean, from);
  check_next_in_zone(clean, from, input.size() % 2 == 0 ? "America/Santiago" : "Australia/Lord_Howe");
  return true;
}

}  // namespace tickring::testing
