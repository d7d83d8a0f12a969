#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/schedule/cron.hpp"

namespace tickring {

inline constexpr std::array<std::string_view, 12> month_names{
    "January", "February", "March",     "April",   "May",      "June",
    "July",    "August",   "September", "October", "November", "December"};
inline constexpr std::array<std::string_view, 7> weekday_names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                                               "Thursday", "Friday", "Saturday"};
inline constexpr std::string_view capital_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The values that one field of an expression takes.
struct cron_field {
  std::string_view name;
  int min = 0;
  int max = 0;
  int cycle = 0;                            ///< After this many values a range wraps; 0 if it may not.
  std::span<const std::string_view> names;  ///< Of the values from `min` on.
};

inline constexpr cron_field second_field{"second", 0, 59, 60};
inline constexpr cron_field minute_field{"minute", 0, 59, 60};
inline constexpr cron_field hour_field{"hour", 0, 23, 24};
inline constexpr cron_field day_field{"day of month", 1, 31, 31};
inline constexpr cron_field month_field{"month", 1, 12, 12, month_names};
inline constexpr cron_field quartz_weekday_field{"day of week", 1, 7, 7, weekday_names};
inline constexpr cron_field unix_weekday_field{"day of week", 0, 7, 7, weekday_names};
inline constexpr cron_field year_field{"year", first_cron_year, last_cron_year, 0};

enum class cron_dialect { unix_cron, quartz };

constexpr std::uint64_t bit_for(int value) {
  return std::uint64_t{1} << value;
}

constexpr std::uint64_t all_values_of(const cron_field& field) {
  return (bit_for(field.cycle) - 1) << field.min;
}

// These take text in capitals, and throw `input_error`.

/// A number from `min` to `max`; `what` names it in the error.
int cron_number(std::string_view text, int min, int max, std::string_view what);

/// A number, a name, or at least three letters of a name.
int cron_value(std::string_view text, const cron_field& field);

/// The values of one item of a list: `*`, a value or a range, with or without a step.
std::vector<int> cron_values(std::string_view item, const cron_field& field, cron_dialect dialect);

/// `MON,WED` for those values of a field that has names.
std::string cron_names(const std::vector<int>& values, const cron_field& field);

/// A Quartz field without its sloppy forms. The strict reading refuses those that lose something.
std::string tidy_cron_field(std::string_view text, const cron_field& field, cron_reading reading);

}  // namespace tickring
