#pragma once

#include <boost/json/fwd.hpp>
#include <cstddef>
#include <string_view>
#include <vector>

#include "messages/schedule/calendar.hpp"

namespace tickring {

// A calendar's weekdays and dates, as people write them. The readers throw `input_error`.

inline constexpr std::size_t max_calendar_dates = 20'000;
inline constexpr std::size_t max_icalendar_bytes = 8 << 20;

/// Names such as `mon` or `Monday`, and ranges such as `mon-fri`.
unsigned weekdays_from(const boost::json::value& value);
boost::json::array weekdays_json(unsigned weekdays);

/// Dates, and ranges such as `2027-10-01..2027-10-07`.
std::vector<calendar_day> days_from(const boost::json::value& value);
boost::json::array days_json(const std::vector<calendar_day>& days);

/// The days in a file that has a date or a range on each line. An error has the line.
std::vector<calendar_day> read_date_list(std::string_view text);

/// Adds the days from `first` to `last`, up to the limit.
void add_days(std::vector<calendar_day>& days, calendar_day first, calendar_day last);
void sort_days(std::vector<calendar_day>& days);
/// Adds those of `added` that are not in `others`, which is in order, and sorts `days`.
void add_unless_in(std::vector<calendar_day>& days, const std::vector<calendar_day>& added,
                   const std::vector<calendar_day>& others);

bool is_icalendar(std::string_view text);

/// Adds an iCalendar file's days to those listed, which win where the two disagree.
void add_icalendar(calendar_spec& calendar, std::string_view text);

}  // namespace tickring
