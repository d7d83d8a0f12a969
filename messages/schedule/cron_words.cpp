// A pattern in plain words. They come from what it matches, not from how it was typed.

#include <fmt/format.h>

#include <bit>
#include <functional>

#include "messages/schedule/cron_field.hpp"

namespace tickring {
namespace {

using value_speller = std::function<std::string(int)>;

std::vector<int> values_in(std::uint64_t mask) {
  std::vector<int> values;
  for (; mask != 0; mask &= mask - 1) {
    values.push_back(std::countr_zero(mask));
  }
  return values;
}

std::string joined_with_and(const std::vector<std::string>& parts) {
  std::string text;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (index > 0) {
      text += index + 1 == parts.size() ? " and " : ", ";
    }
    text += parts[index];
  }
  return text;
}

std::string in_digits(int value) {
  return std::to_string(value);
}

/// "1, 3 and 5 to 9"
std::string spell_values(const std::vector<int>& values, const value_speller& spell = in_digits) {
  std::vector<std::string> parts;
  for (std::size_t first = 0; first < values.size();) {
    auto last = first;
    while (last + 1 < values.size() && values[last + 1] == values[last] + 1) {
      ++last;
    }
    last = last - first >= 2 ? last : first;
    parts.push_back(spell(values[first]) + (last == first ? "" : " to " + spell(values[last])));
    first = last + 1;
  }
  return joined_with_and(parts);
}

/// "minutes 5 and 20"
std::string spell_with_unit(std::uint64_t mask, std::string_view unit) {
  return fmt::format("{}{} {}", unit, std::has_single_bit(mask) ? "" : "s", spell_values(values_in(mask)));
}

/// "every 5 minutes" if the values are evenly spaced from 0 all round the clock; else empty.
std::string spell_rhythm(std::uint64_t mask, const cron_field& field) {
  const auto values = values_in(mask);
  const int count = static_cast<int>(values.size());
  const int step = field.cycle / count;
  for (int index = 0; index < count; ++index) {
    if (count == 1 || step * count != field.cycle ||
        values[static_cast<std::size_t>(index)] != index * step) {
      return {};
    }
  }
  return step == 1 ? fmt::format("every {}", field.name) : fmt::format("every {} {}s", step, field.name);
}

int times_a_day(const cron_pattern& pattern) {
  return std::popcount(pattern.hours) * std::popcount(pattern.minutes) * std::popcount(pattern.seconds);
}

bool lists_its_times(const cron_pattern& pattern) {
  return times_a_day(pattern) <= 6;
}

std::string spell_clock_times(const cron_pattern& pattern) {
  std::vector<std::string> times;
  for (const int hour : values_in(pattern.hours)) {
    for (const int minute : values_in(pattern.minutes)) {
      for (const int second : values_in(pattern.seconds)) {
        times.push_back(fmt::format("{:02}:{:02}", hour, minute));
        times.back() += pattern.seconds == bit_for(0) ? "" : fmt::format(":{:02}", second);
      }
    }
  }
  return "at " + joined_with_and(times);
}

std::string spell_times(const cron_pattern& pattern) {
  if (lists_its_times(pattern)) {
    return spell_clock_times(pattern);
  }
  const std::array<std::pair<std::uint64_t, cron_field>, 3> fields{
      {{pattern.seconds, second_field}, {pattern.minutes, minute_field}, {pattern.hours, hour_field}}};
  std::string text;
  bool repeats = false;  // After "every 5 seconds", "of every minute" goes without saying.
  for (const auto& [mask, field] : fields) {
    const bool is_hour = field.name == hour_field.name;
    if ((text.empty() && mask == bit_for(0) && !is_hour) || (repeats && mask == all_values_of(field))) {
      continue;
    }
    const auto rhythm = spell_rhythm(mask, field);
    if (text.empty()) {
      text = rhythm.empty() ? "at " + spell_with_unit(mask, field.name) : rhythm;
    } else if (mask == all_values_of(field)) {
      text += " of " + rhythm;
    } else {
      text += (repeats ? " during " : " of ") + spell_with_unit(mask, field.name);
    }
    repeats = text.ends_with(rhythm) && !rhythm.empty();
  }
  return text;
}

std::string spell_from_last(int before) {
  if (before == 0) {
    return "the last day";
  }
  return fmt::format("the day {} before the last", before);
}

std::string spell_dates(const cron_pattern& pattern) {
  std::vector<std::string> parts;
  if (pattern.days != 0) {
    parts.push_back(spell_with_unit(pattern.days, "day"));
  }
  for (const int day : values_in(pattern.workdays_near)) {
    parts.push_back(fmt::format("the weekday nearest to day {}", day));
  }
  for (const int before : values_in(pattern.days_before_last)) {
    parts.push_back(spell_from_last(before));
  }
  for (const int before : values_in(pattern.workdays_near_the_last)) {
    parts.push_back(before == 0 ? "the last weekday" : "the weekday nearest to " + spell_from_last(before));
  }
  return joined_with_and(parts) + " of the month";
}

std::string spell_weekdays(const cron_pattern& pattern) {
  constexpr std::array<std::string_view, 5> ordinals{"first", "second", "third", "fourth", "fifth"};
  // Sunday goes last, as in "Saturday and Sunday", unless a run starts with it.
  const bool sunday_last = (pattern.weekdays & bit_for(0)) != 0 && (pattern.weekdays & bit_for(6)) != 0;
  const auto mask = sunday_last ? pattern.weekdays - bit_for(0) + bit_for(7) : pattern.weekdays;
  auto days = spell_values(values_in(mask), [](int day) {
    return std::string{weekday_names.at(static_cast<std::size_t>(day % 7))};
  });
  if (pattern.week == 0) {
    return days;
  }
  const bool is_last = pattern.week == cron_pattern::last_week;
  return fmt::format("the {} {} of the month",
                     is_last ? "last" : ordinals.at(static_cast<std::size_t>(pattern.week - 1)), days);
}

std::string spell_days(const cron_pattern& pattern) {
  const bool any_date = pattern.days == all_values_of(day_field);
  const bool any_weekday = pattern.weekdays == all_values_of(unix_weekday_field);
  if (pattern.either_day ? any_date || any_weekday : any_date && any_weekday) {
    return lists_its_times(pattern) ? " every day" : "";
  }
  if (any_date || any_weekday) {
    return " on " + (any_date ? spell_weekdays(pattern) : spell_dates(pattern));
  }
  return fmt::format(" on {}{} on {}", spell_dates(pattern),
                     pattern.either_day ? ", and also" : " if it falls", spell_weekdays(pattern));
}

}  // namespace

std::string describe_cron(const cron_pattern& pattern) {
  auto text = spell_times(pattern) + spell_days(pattern);
  if (pattern.months != all_values_of(month_field)) {
    text += " in " + spell_values(values_in(pattern.months), [](int month) {
              return std::string{month_names.at(static_cast<std::size_t>(month - 1))};
            });
  }
  std::vector<int> years;
  for (std::size_t index = 0; index < pattern.years.size(); ++index) {
    if (pattern.years[index]) {
      years.push_back(first_cron_year + static_cast<int>(index));
    }
  }
  return years.empty() ? text : text + " in " + spell_values(years);
}

}  // namespace tickring
