#include "messages/schedule/wall_clock.hpp"

#include <algorithm>
#include <bit>

#include "messages/schedule/cron_field.hpp"

namespace tickring {
namespace {

namespace chrono = std::chrono;

constexpr int seconds_a_day = 86'400;
constexpr int no_bit = 64;

/// Any date and weekday that can meet do so within 40 years.
constexpr int longest_wait_years = 40;

int first_bit_from(std::uint64_t mask, int from) {
  return std::countr_zero(mask & ~(bit_for(from) - 1));
}

int bits_below(std::uint64_t mask, int limit) {
  return std::popcount(mask & (bit_for(limit) - 1));
}

bool has_bit(std::uint64_t mask, int value) {
  return (mask & bit_for(value)) != 0;
}

struct month_shape {
  int length;
  int first_weekday;  ///< Sunday is 0.

  int workday_near(int day) const {
    const int weekday = (first_weekday + day - 1) % 7;
    if (weekday == 6) {
      return day == 1 ? 3 : day - 1;
    }
    if (weekday == 0) {
      return day == length ? day - 2 : day + 1;
    }
    return day;
  }
};

std::uint64_t days_by_date(const cron_pattern& pattern, month_shape month) {
  auto days = pattern.days;
  if ((pattern.days_before_last | pattern.workdays_near | pattern.workdays_near_the_last) == 0) {
    return days;
  }
  for (int day = 1; day <= month.length; ++day) {
    if (has_bit(pattern.days_before_last, month.length - day)) {
      days |= bit_for(day);
    }
    if (has_bit(pattern.workdays_near, day) || has_bit(pattern.workdays_near_the_last, month.length - day)) {
      days |= bit_for(month.workday_near(day));
    }
  }
  return days;
}

std::uint64_t days_by_weekday(const cron_pattern& pattern, month_shape month) {
  constexpr std::uint64_t every_seventh_bit = 0x8'1020'4081;
  constexpr std::uint64_t one_week = 0x7F;
  const auto days = ((pattern.weekdays * every_seventh_bit) >> month.first_weekday) << 1;
  if (pattern.week == 0) {
    return days;
  }
  const int week_start = pattern.week == cron_pattern::last_week ? month.length - 6 : pattern.week * 7 - 6;
  return days & (one_week << week_start);
}

bool matches_year(const cron_pattern& pattern, chrono::year year) {
  const auto index = static_cast<std::size_t>(static_cast<int>(year) - first_cron_year);
  return pattern.years.none() || (index < pattern.years.size() && pattern.years[index]);
}

std::uint64_t named_days(const cron_pattern& pattern, chrono::year_month month) {
  if (!has_bit(pattern.months, static_cast<int>(unsigned{month.month()})) ||
      !matches_year(pattern, month.year())) {
    return 0;
  }
  const month_shape shape{static_cast<int>(unsigned{(month / chrono::last).day()}),
                          static_cast<int>(chrono::weekday{chrono::local_days{month / 1}}.c_encoding())};
  const auto by_date = days_by_date(pattern, shape);
  const auto by_weekday = days_by_weekday(pattern, shape);
  return (pattern.either_day ? by_date | by_weekday : by_date & by_weekday) & (bit_for(shape.length + 1) - 2);
}

std::uint64_t matching_days(const wall_pattern& pattern, chrono::year_month month) {
  if (!pattern.working.calendar) {
    return named_days(pattern, month);
  }
  return pattern.working.due_days(month, [&](chrono::year_month each) { return named_days(pattern, each); });
}

/// The first matching second of a day at or after `from`; `seconds_a_day` if there is none.
int first_time_of_day(const cron_pattern& pattern, int from) {
  const int hour = from / 3600;
  const int minute = from / 60 % 60;
  const int first_second = std::countr_zero(pattern.seconds);
  if (has_bit(pattern.hours, hour)) {
    const int second = first_bit_from(pattern.seconds, from % 60);
    if (has_bit(pattern.minutes, minute) && second != no_bit) {
      return hour * 3600 + minute * 60 + second;
    }
    if (const int later = first_bit_from(pattern.minutes, minute + 1); later != no_bit) {
      return hour * 3600 + later * 60 + first_second;
    }
  }
  const int later = first_bit_from(pattern.hours, hour + 1);
  return later == no_bit ? seconds_a_day
                         : later * 3600 + std::countr_zero(pattern.minutes) * 60 + first_second;
}

/// The number of matching seconds of a day before `until`.
int times_of_day_before(const cron_pattern& pattern, int until) {
  const int hour = until / 3600;
  const int minute = until / 60 % 60;
  const int a_minute = std::popcount(pattern.seconds);
  int count = bits_below(pattern.hours, hour) * std::popcount(pattern.minutes) * a_minute;
  if (has_bit(pattern.hours, hour)) {
    count += bits_below(pattern.minutes, minute) * a_minute;
    count += has_bit(pattern.minutes, minute) ? bits_below(pattern.seconds, until % 60) : 0;
  }
  return count;
}

struct wall_parts {
  chrono::year_month month;
  int day;
  int second;

  explicit wall_parts(wall_time when) {
    const auto midnight = chrono::floor<chrono::days>(when);
    const chrono::year_month_day date{midnight};
    month = date.year() / date.month();
    day = static_cast<int>(unsigned{date.day()});
    second = static_cast<int>((when - midnight).count());
  }
};

wall_time wall_time_of(chrono::year_month month, int day, int second) {
  return chrono::local_days{month / day} + chrono::seconds{second};
}

std::int64_t matches_in_month_before(const wall_pattern& pattern, const wall_parts& until) {
  const auto days = matching_days(pattern, until.month);
  return std::int64_t{bits_below(days, until.day)} * times_of_day_before(pattern, seconds_a_day) +
         (has_bit(days, until.day) ? times_of_day_before(pattern, until.second) : 0);
}

}  // namespace

std::optional<wall_time> first_match(const wall_pattern& pattern, wall_time from) {
  const wall_parts start{from};
  auto month = start.month;
  auto days = matching_days(pattern, month);
  if (has_bit(days, start.day)) {
    if (const int second = first_time_of_day(pattern, start.second); second < seconds_a_day) {
      return from + chrono::seconds{second - start.second};
    }
  }
  const auto last_year =
      pattern.years.none() ? month.year() + chrono::years{longest_wait_years} : chrono::year{last_cron_year};
  days &= ~(bit_for(start.day + 1) - 1);
  while (days == 0) {
    month += chrono::months{1};
    if (month.year() > last_year) {
      return std::nullopt;
    }
    days = matching_days(pattern, month);
  }
  return wall_time_of(month, std::countr_zero(days), first_time_of_day(pattern, 0));
}

std::int64_t count_matches(const wall_pattern& pattern, wall_time from, wall_time until) {
  if (until <= from) {
    return 0;
  }
  const wall_parts start{from};
  const wall_parts end{until};
  std::int64_t days = 0;
  for (auto month = start.month; month < end.month; month += chrono::months{1}) {
    days += std::popcount(matching_days(pattern, month));
  }
  return days * times_of_day_before(pattern, seconds_a_day) - matches_in_month_before(pattern, start) +
         matches_in_month_before(pattern, end);
}

}  // namespace tickring
