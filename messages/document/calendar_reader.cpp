// From JSON values to calendars.

#include <boost/json/parse.hpp>

#include "messages/document/calendar_dates.hpp"
#include "messages/document/checks.hpp"
#include "messages/document/job_json.hpp"
#include "messages/document/key_reader.hpp"

namespace tickring {
namespace {

struct calendar_draft : calendar_spec {
  std::optional<std::string> ical;
};

constexpr auto calendar_keys = std::to_array<key_reader<calendar_draft>>({
    {"name", member_from<&calendar_draft::name, word_from>},
    {"description", member_from<&calendar_draft::description, text_from>},
    {"weekdays", member_from<&calendar_draft::weekdays, weekdays_from>},
    {"exclude", member_from<&calendar_draft::exclude, days_from>},
    {"include", member_from<&calendar_draft::include, days_from>},
    {"ical", member_from<&calendar_draft::ical, text_from>},
    {"until",
     [](given value, calendar_draft& days) {
       days.until = parse_day(word_from(value));
     }},
});

}  // namespace

calendar_spec read_calendar(const boost::json::value& value) {
  auto draft = read_keys(value, calendar_keys);
  check_calendar(draft);
  if (draft.ical) {
    within("ical", [&] { add_icalendar(draft, *draft.ical); });
  }
  return draft;
}

calendar_spec decode_calendar(std::string_view stored) {
  return read_keys(boost::json::parse(stored), calendar_keys);
}

keys_by_part keys_of_calendars() {
  return {{"calendar", keys_in(calendar_keys)}};
}

}  // namespace tickring
