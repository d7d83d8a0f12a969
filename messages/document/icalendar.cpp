// Holidays and make-up working days from an iCalendar file.

#include <fmt/core.h>
#include <libical/ical.h>

#include <algorithm>
#include <array>
#include <memory>
#include <set>

#include "messages/document/calendar_dates.hpp"
#include "messages/document/icalendar_bounds.hpp"
#include "messages/document/text_file.hpp"
#include "messages/schedule/cron.hpp"
#include "messages/text/input_error.hpp"
#include "messages/text/words.hpp"

namespace tickring {
namespace {

std::vector<icalproperty*> properties_of(icalcomponent* event, icalproperty_kind kind) {
  std::vector<icalproperty*> found;
  for (auto* next = icalcomponent_get_first_property(event, kind); next != nullptr;
       next = icalcomponent_get_next_property(event, kind)) {
    found.push_back(next);
  }
  return found;
}

std::string_view text_or_empty(const char* text) {
  return text == nullptr ? "" : text;
}

std::string_view summary_of(icalcomponent* event) {
  return text_or_empty(icalcomponent_get_summary(event));
}

/// Apple's feeds list festivals too, and tag the days that are taken off or worked.
std::string_view special_day_tag(icalcomponent* event) {
  for (auto* property : properties_of(event, ICAL_X_PROPERTY)) {
    if (text_or_empty(icalproperty_get_x_name(property)) == "X-APPLE-SPECIAL-DAY") {
      return text_or_empty(icalproperty_get_x(property));
    }
  }
  return {};
}

bool is_worked(icalcomponent* event) {
  constexpr std::array<std::string_view, 5> signs{"班", "workday", "work day", "working day", "make-up"};
  const auto words = lower_case(fmt::format("{} {}", summary_of(event), special_day_tag(event)));
  const auto has = [&words](std::string_view sign) {
    return words.find(sign) != std::string::npos;
  };
  return std::ranges::any_of(signs, has) && !has("non-work") && !has("不上班");
}

/// Google's feeds list observances, which are not days off.
bool is_left_out(icalcomponent* event) {
  return icalcomponent_get_status(event) == ICAL_STATUS_CANCELLED ||
         (text_or_empty(icalcomponent_get_description(event)).starts_with("Observance") && !is_worked(event));
}

[[noreturn]] void refuse_event(icalcomponent* event, std::string_view fault) {
  throw input_error(fmt::format("the event {} {}", in_quotes(summary_of(event)), fault));
}

calendar_day day_in(icalcomponent* event, const icaltimetype& time) {
  const auto date = std::chrono::year{time.year} / time.month / time.day;
  if (!date.ok()) {
    refuse_event(event, "has no valid date");
  }
  return calendar_day{date};
}

/// How many days it lasts after its first. An end at midnight, or a date as the end, is not part of it.
std::chrono::days further_days_of(icalcomponent* event, calendar_day first) {
  const auto end = icalcomponent_get_dtend(event);
  if (icaltime_is_null_time(end) != 0) {
    return {};
  }
  const bool at_midnight = end.is_date != 0 || (end.hour == 0 && end.minute == 0 && end.second == 0);
  return std::max(day_in(event, end) - first - std::chrono::days{at_midnight ? 1 : 0}, std::chrono::days{});
}

bool gives_whole_days(const icalrecurrencetype& repeat) {
  constexpr auto unused = ICAL_RECURRENCE_ARRAY_MAX;
  const auto has_several = [](const auto& values) {
    return values[0] != unused && values[1] != unused;
  };
  return repeat.freq >= ICAL_DAILY_RECURRENCE && !has_several(repeat.by_hour) &&
         !has_several(repeat.by_minute) && !has_several(repeat.by_second);
}

void add_repeats(icalcomponent* event, icalproperty* rule, std::vector<calendar_day>& starts) {
  const auto repeat = icalproperty_get_rrule(rule);
  const std::unique_ptr<icalrecur_iterator, decltype(&icalrecur_iterator_free)> times(
      gives_whole_days(repeat) ? icalrecur_iterator_new(repeat, icalcomponent_get_dtstart(event)) : nullptr,
      icalrecur_iterator_free);
  if (!times) {
    refuse_event(event, "has an RRULE that does not give whole days");
  }
  auto time = icalrecur_iterator_next(times.get());
  // libical has then searched for centuries, which must not be paid for each rule.
  if (icaltime_is_null_time(time) != 0 && (repeat.until.year == 0 || repeat.until.year > last_cron_year)) {
    refuse_event(event, "has an RRULE that gives no day");
  }
  for (; icaltime_is_null_time(time) == 0 && time.year <= last_cron_year;
       time = icalrecur_iterator_next(times.get())) {
    add_days(starts, day_in(event, time), day_in(event, time));
  }
}

/// Returns whether it repeats.
bool add_event(icalcomponent* event, std::vector<calendar_day>& days) {
  for (auto* error : properties_of(event, ICAL_XLICERROR_PROPERTY)) {
    const auto cause = text_or_empty(icalproperty_get_xlicerror(error));
    for (const auto* needed : {"DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE"}) {
      if (cause.find(needed) != std::string_view::npos) {
        refuse_event(event, fmt::format("has a {} that cannot be read", needed));
      }
    }
  }
  const auto first = day_in(event, icalcomponent_get_dtstart(event));
  const auto further = further_days_of(event, first);
  std::vector starts{first};
  const auto rules = properties_of(event, ICAL_RRULE_PROPERTY);
  for (auto* rule : rules) {
    add_repeats(event, rule, starts);
  }
  for (auto* added : properties_of(event, ICAL_RDATE_PROPERTY)) {
    starts.push_back(day_in(event, icalproperty_get_rdate(added).time));
  }
  std::set<calendar_day> removed;
  for (auto* exception : properties_of(event, ICAL_EXDATE_PROPERTY)) {
    removed.insert(day_in(event, icalproperty_get_exdate(exception)));
  }
  for (const auto start : starts) {
    if (!removed.contains(start)) {
      add_days(days, start, start + further);
    }
  }
  return !rules.empty();
}

std::vector<icalcomponent*> events_in(icalcomponent* file) {
  std::vector<icalcomponent*> events;
  // Several calendars in one file come under a common root.
  for (std::vector parts{file}; !parts.empty();) {
    auto* part = parts.back();
    parts.pop_back();
    for (auto* inner = icalcomponent_get_first_component(part, ICAL_ANY_COMPONENT); inner != nullptr;
         inner = icalcomponent_get_next_component(part, ICAL_ANY_COMPONENT)) {
      (icalcomponent_isa(inner) == ICAL_VEVENT_COMPONENT ? events : parts).push_back(inner);
    }
  }
  const auto is_untagged = [](icalcomponent* event) {
    return special_day_tag(event).empty();
  };
  if (!std::ranges::all_of(events, is_untagged)) {
    std::erase_if(events, is_untagged);
  }
  std::erase_if(events, is_left_out);
  return events;
}

}  // namespace

bool is_icalendar(std::string_view text) {
  return upper_case(trimmed(without_byte_order_mark(text)).substr(0, 15)) == "BEGIN:VCALENDAR";
}

void add_icalendar(calendar_spec& calendar, std::string_view text) {
  if (!is_icalendar(text)) {
    throw input_error(
        "this is not iCalendar text, which starts with BEGIN:VCALENDAR; only a jobs file may give a path");
  }
  const std::unique_ptr<icalcomponent, decltype(&icalcomponent_free)> file(
      icalparser_parse_string(bounded_icalendar(text).c_str()), icalcomponent_free);
  if (!file) {
    throw input_error("the iCalendar text is cut short: it has no END:VCALENDAR");
  }
  calendar_spec loaded;
  calendar_spec one_offs;
  bool any_repeats = false;
  for (auto* event : events_in(file.get())) {
    auto& days = is_worked(event) ? loaded.include : loaded.exclude;
    if (add_event(event, days)) {
      any_repeats = true;
    } else if (!days.empty()) {
      one_offs.exclude.push_back(days.back());
    }
  }
  if (loaded.exclude.empty() && loaded.include.empty()) {
    throw input_error("the iCalendar text has no holiday and no working day");
  }
  if (any_repeats && !calendar.until) {
    // Days that repeat for ever say nothing of how far the others have been filled in.
    sort_days(one_offs.exclude);
    calendar.until = one_offs.runs_out_after();
  }
  add_unless_in(calendar.include, loaded.include, calendar.exclude);
  add_unless_in(calendar.exclude, loaded.exclude, calendar.include);
}

}  // namespace tickring
