#include "messages/schedule/working_days.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "messages/schedule/cron_field.hpp"

namespace tickring {
namespace {

std::uint64_t bit_of_day(calendar_day day) {
  return bit_for(static_cast<int>(unsigned{std::chrono::year_month_day{day}.day()}));
}

std::uint64_t nth_working_day(const calendar_spec& calendar, calendar_day first, calendar_day last, int nth) {
  const std::chrono::days step{nth > 0 ? 1 : -1};
  int left = std::abs(nth);
  for (auto day = nth > 0 ? first : last; first <= day && day <= last; day += step) {
    if (calendar.is_working(day) && --left == 0) {
      return bit_of_day(day);
    }
  }
  return 0;
}

std::string ordinal_of(int number) {
  constexpr std::array suffixes{"th", "st", "nd", "rd"};
  const auto last_digit = static_cast<std::size_t>(number % 10);
  return fmt::format("{}{}", number, suffixes.at(number / 10 == 1 || last_digit > 3 ? 0 : last_digit));
}

}  // namespace

int working_days::step() const {
  if (on_day_off == day_off_policy::skip) {
    return 0;
  }
  return on_day_off == day_off_policy::next ? 1 : -1;
}

std::uint64_t working_days::due_days(
    std::chrono::year_month month,
    const std::function<std::uint64_t(std::chrono::year_month)>& named_days) const {
  const calendar_day first{month / 1};
  const calendar_day last{month / std::chrono::last};
  const auto named = named_days(month);
  if (nth != 0) {
    return named & nth_working_day(*calendar, first, last, nth);
  }
  const auto is_named = [&](calendar_day day) {
    const std::chrono::year_month_day date{day};
    return ((first <= day && day <= last ? named : named_days(date.year() / date.month())) &
            bit_of_day(day)) != 0;
  };
  const std::chrono::days move{step()};
  std::uint64_t due = 0;
  for (auto day = first; day <= last; ++day) {
    if (!calendar->is_working(day)) {
      continue;
    }
    bool is_due = is_named(day);
    for (auto off = day - move; !is_due && !calendar->is_working(off); off -= move) {
      is_due = is_named(off);
    }
    due |= is_due ? bit_of_day(day) : 0;
  }
  return due;
}

std::string working_days::describe() const {
  if (!calendar) {
    return "";
  }
  if (nth != 0) {
    const auto from_the_end = nth == -1 ? "last" : ordinal_of(std::abs(nth)) + " last";
    return fmt::format(", on the month's {} working day in the calendar {}",
                       nth > 0 ? ordinal_of(nth) : from_the_end, calendar->name);
  }
  if (step() == 0) {
    return ", on working days in the calendar " + calendar->name;
  }
  return fmt::format(", or on the {} working day in the calendar {}", name_of(on_day_off), calendar->name);
}

}  // namespace tickring
