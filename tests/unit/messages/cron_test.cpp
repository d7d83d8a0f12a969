#include "messages/schedule/cron.hpp"

#include <boost/json/parse.hpp>

#include "tests/unit/messages/helpers.hpp"

using namespace tickring;
using namespace tickring::testing;
using Catch::Contains;

namespace {

/// Up to `count` due times, with spaces between them.
std::string coming_times(const std::string& expression, const std::string& zone, std::string_view from,
                         int count) {
  const schedule timetable{{.kind = schedule_kind::cron, .cron = expression, .zone = zone}, {}, "UTC"};
  std::string times;
  for (auto due = timetable.next_after(utc(from)); due && count-- > 0; due = timetable.next_after(*due)) {
    times += (times.empty() ? "" : " ") + format_time(*due);
  }
  return times;
}

std::string first_day(const std::string& expression, std::string_view from = "2027-01-01") {
  return coming_times(expression, "UTC", from, 1).substr(0, 10);
}

std::string cron_refusal(std::string_view expression, cron_reading reading = cron_reading::strict) {
  return refusal_of([&] { parse_cron(expression, reading); });
}

void check_shared_case(const boost::json::object& example) {
  const auto text = [&](std::string_view key) {
    return example.contains(key) ? std::string{example.at(key).as_string()} : "";
  };
  if (example.contains("invalid")) {
    CHECK_THROWS_AS(parse_cron(text("expr")), cron_error);
    CHECK_THROWS_AS(clean_cron(text("expr")), cron_error);
    return;
  }
  std::string expected;
  for (const auto& time : example.at("next").as_array()) {
    expected += (expected.empty() ? "" : " ") + std::string{time.as_string()};
  }
  const bool is_sloppy = text("tag").starts_with("sloppy:");
  CHECK(coming_times(is_sloppy ? clean_cron(text("expr")) : text("expr"), text("zone"), text("from"), 5) ==
        expected);
}

}  // namespace

TEST_CASE("the shared cron cases give their times") {
  for (const std::string name : {"quartz", "unix", "dst", "invalid"}) {
    std::ifstream cases{"../shared/cron/" + name + ".jsonl"};
    if (!cases) {
      WARN("skipped: there is no ../shared/cron/" << name << ".jsonl");
    }
    for (std::string line; std::getline(cases, line);) {
      INFO(line);
      CHECK_NOTHROW(check_shared_case(boost::json::parse(line).as_object()));
    }
  }
}

TEST_CASE("Quartz's special days") {
  CHECK(first_day("0 0 9 L 2 ?", "2027-03-01") == "2028-02-29");
  CHECK(first_day("0 0 9 L-3 * ?") == "2027-01-28");
  CHECK(first_day("0 0 9 LW * ?") == "2027-01-29");
  CHECK(first_day("0 0 9 1W 5 ?") == "2027-05-03");
  CHECK(first_day("0 0 9 15W 5 ?") == "2027-05-14");
  CHECK(first_day("0 0 9 31W * ?", "2027-04-01") == "2027-05-31");
  CHECK(first_day("0 0 9 1,L * ?", "2027-01-02") == "2027-01-31");
  CHECK(first_day("0 0 9 ? * TUEL") == "2027-01-26");
  CHECK(first_day("0 0 9 ? * 2#5") == "2027-03-29");
  CHECK(first_day("0 0 9 ? * L") == "2027-01-02");
  CHECK(first_day("0 0 9 1 1 ? 2031/4") == "2031-01-01");
  CHECK(first_day("0 0 9 1 1 ? 2020").empty());
  CHECK(first_day("0 0 9 30 2 ?").empty());
}

TEST_CASE("Unix cron takes either day field, unless one starts with a star") {
  CHECK(first_day("0 9 20 * 1") == "2027-01-04");
  CHECK(first_day("0 9 */2 * 1") == "2027-01-11");
  CHECK(parse_cron("0 0 * * 7") == parse_cron("@WEEKLY"));
  CHECK(parse_cron("*/60 0 * * fri-sun") == parse_cron("0 0 * * 0,5,6"));
}

TEST_CASE("a fixed hour fires once across a clock change") {
  CHECK(coming_times("15,45 2 * * *", "Europe/Berlin", "2027-03-27 12:00", 2) ==
        "2027-03-28T01:00:00Z 2027-03-29T00:15:00Z");
  CHECK(coming_times("30 2 * * *", "Europe/Berlin", "2027-10-30 12:00", 2) ==
        "2027-10-31T00:30:00Z 2027-11-01T01:30:00Z");
  CHECK(coming_times("30 2 * * *", "Europe/Berlin", "2027-10-31 01:10", 1) == "2027-11-01T01:30:00Z");
  CHECK(coming_times("0 12 1 7 *", "Europe/Berlin", "2080-01-01", 1) == "2080-07-01T10:00:00Z");
}

TEST_CASE("an every-hour schedule follows elapsed time") {
  CHECK(coming_times("30 * * * *", "Europe/Berlin", "2027-10-31 00:00", 2) ==
        "2027-10-31T00:30:00Z 2027-10-31T01:30:00Z");
  CHECK(coming_times("30 0-23 * * *", "Europe/Berlin", "2027-03-28 00:30", 1) == "2027-03-28T01:30:00Z");
}

TEST_CASE("Spring's form takes named weekdays only") {
  CHECK(parse_cron("0 0 9 * * MON-FRI") == parse_cron("0 0 9 ? * 2-6"));
  CHECK(parse_cron("0 0 9 1 * *") == parse_cron("0 0 9 1 * ?"));
  CHECK_THAT(cron_refusal("0 0 9 * * 1-5"), Contains("MON-FRI if 1 is Monday") && Contains("SUN-THU"));
  CHECK_THAT(cron_refusal("0 0 9 * * 0"), Contains("SUN if 1 is Monday"));
  CHECK_THAT(cron_refusal("0 0 9 * * 5#2"), Contains("FRI#2") && Contains("THU#2"));
  CHECK_THAT(cron_refusal("0 0 9 1 * MON"), Contains("make one '?'"));
}

TEST_CASE("a sloppy form that loses something is refused with the likely spelling") {
  const std::vector<std::array<std::string, 3>> cases{{"0 0 9，18 * * ?", "9,18", "0 0 9 * * ?"},
                                                      {"0 0 9~18 * * ?", "9-18", "0 0 9 * * ?"},
                                                      {"0 0 9:30 * * ?", "9", "0 0 9 * * ?"},
                                                      {"0 *5 * * * ?", "*/5", "0 * * * * ?"},
                                                      {"0 0-59/90 * * * ?", "0", "0 0 * * * ?"},
                                                      {"0 0 9 1-15W * ?", "1-15", "0 0 9 1-15 * ?"},
                                                      {"0 0 9 ? * monday-friday", "MON-FRI", "0 0 9 ? * MON"},
                                                      {"0 0 9 ? * MON，WED", "MON,WED", "0 0 9 ? * MON"},
                                                      {"0 0 9 ? * MON/2", "MON,WED,FRI", "0 0 9 ? * MON"},
                                                      {"0 0 9 ? * FRIDAY#3", "FRI#3", "0 0 9 ? * FRI"},
                                                      {"0 0 9 * * ?;", "?", "0 0 9 * * ?"}};
  for (const auto& [typed, likely, xxl_job] : cases) {
    CHECK_THAT(cron_refusal(typed), Contains("did you mean '" + likely + "'?"));
    CHECK(clean_cron(typed) == xxl_job);
  }
}

TEST_CASE("a harmless sloppy form is accepted") {
  CHECK(parse_cron("/5 0/0 1,,2 ?, sept tues,Friday\r\n") == parse_cron("*/5 0 1,2 ? 9 3,6"));
  CHECK(clean_cron(" 0 0  9 ? * mon ") == "0 0  9 ? * mon");
  CHECK(clean_cron("@daily") == "@daily");
}

TEST_CASE("a cron error names the field and points at it") {
  CHECK(cron_refusal("0 0 24 * * ?") == "f: hour field: the value '24' is outside 0-23");
  CHECK_THAT(cron_refusal("0 0 12 * ?"), Contains("is a field missing?"));
  CHECK_THAT(cron_refusal("0 0 12"), Contains("this has 3"));
  CHECK_THAT(cron_refusal("0 0/60 * * * ?", cron_reading::xxl_job), Contains("minute field: the step"));
  CHECK_THAT(cron_refusal(std::string(2000, '1')), Contains("up to 1024 bytes"));
  try {
    parse_cron("0 0 9，18 * * ?");
    FAIL("accepted");
  } catch (const cron_error& error) {
    CHECK(point_at("0 0 9，18 * * ?", error) == "0 0 9，18 * * ?\n    ^^^^^");
  }
}

TEST_CASE("a cron expression is put in plain words") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"30 9 * * 1-5", "at 09:30 on Monday to Friday"},
      {"0 9,18 * * 6,0", "at 09:00 and 18:00 on Saturday and Sunday"},
      {"@daily", "at 00:00 every day"},
      {"@hourly", "every hour"},
      {"* * * * * ?", "every second"},
      {"0/10 * * * * ?", "every 10 seconds"},
      {"*/15 9-17 * * *", "every 15 minutes during hours 9 to 17"},
      {"0 */2 * * *", "every 2 hours"},
      {"5 * * * *", "at minute 5 of every hour"},
      {"30 * * * * ?", "at second 30 of every minute"},
      {"*/25 * * * *", "at minutes 0, 25 and 50 of every hour"},
      {"0 0 12 LW * ?", "at 12:00 on the last weekday of the month"},
      {"5 0 12 ? 1-3 6#3 2028", "at 12:00:05 on the third Friday of the month in January to March in 2028"},
      {"0 0 1,15 * 1", "at 00:00 on days 1 and 15 of the month, and also on Monday"},
      {"0 0 */20 * 1", "at 00:00 on days 1 and 21 of the month if it falls on Monday"}};
  for (const auto& [expression, words] : cases) {
    CHECK(describe_cron(parse_cron(expression)) == words);
  }
}
