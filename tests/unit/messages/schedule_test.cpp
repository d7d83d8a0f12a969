#include "messages/schedule/schedule.hpp"

#include <cctz/time_zone.h>
#include <fmt/format.h>

#include <set>

#include "tests/unit/messages/helpers.hpp"

using namespace tickring;
using namespace tickring::testing;
using namespace std::chrono_literals;

namespace {

/// A random Quartz schedule, and the plainest possible way to tell when it fires.
struct brute_force_cron {
  std::set<int> minutes;
  std::set<int> hours;
  std::set<int> weekdays;

  static std::set<int> some_of(dice& dice, int low, int high) {
    const int rarity = dice.between(1, 4);
    std::set<int> values{dice.between(low, high)};
    for (int value = low; value <= high; ++value) {
      if (dice.one_in(rarity * rarity)) {
        values.insert(value);
      }
    }
    return values;
  }

  explicit brute_force_cron(dice& dice)
      : minutes(some_of(dice, 0, 59)), hours(some_of(dice, 0, 23)), weekdays(some_of(dice, 1, 7)) {}

  std::string expression() const {
    return fmt::format("0 {} {} ? * {}", fmt::join(minutes, ","), fmt::join(hours, ","),
                       fmt::join(weekdays, ","));
  }

  bool matches(cctz::civil_minute wall) const {
    const int weekday = (static_cast<int>(cctz::get_weekday(cctz::civil_day{wall})) + 1) % 7 + 1;
    return minutes.contains(wall.minute()) && hours.contains(wall.hour()) && weekdays.contains(weekday);
  }

  /// Walks minute by minute. A fixed-hour schedule fires when the wall clock first reaches or passes a match.
  std::vector<due_time> fires(const cctz::time_zone& zone, due_time first, due_time last) const {
    std::vector<due_time> found;
    auto now = std::chrono::floor<std::chrono::minutes>(first) - 3h;
    for (cctz::civil_minute reached{cctz::convert(now, zone)}; now <= last; now += 1min) {
      const cctz::civil_minute wall{cctz::convert(now, zone)};
      bool due = hours.size() == 24 && matches(wall);
      while (hours.size() < 24 && reached < wall) {
        due = matches(++reached) || due;
      }
      if (due && now >= first) {
        found.emplace_back(now);
      }
    }
    return found;
  }
};

}  // namespace

TEST_CASE("next_after and span agree with brute force around clock changes") {
  const std::vector<std::pair<std::string, std::string>> changes{
      {"Europe/Berlin", "2027-03-28 01:00"},       {"Europe/Berlin", "2027-10-31 01:00"},
      {"Australia/Lord_Howe", "2027-04-03 15:00"}, {"Australia/Lord_Howe", "2027-10-02 15:30"},
      {"America/Santiago", "2027-04-04 03:00"},    {"America/Santiago", "2027-09-05 04:00"},
      {"Pacific/Apia", "2011-12-30 10:00"},        {"America/New_York", "2050-11-06 06:00"},
      {"Asia/Kathmandu", "2028-02-29 18:00"}};
  dice dice{2};
  for (int round = 0; round < 270; ++round) {
    const auto& [zone_name, change] = changes[static_cast<std::size_t>(round) % changes.size()];
    cctz::time_zone zone;
    REQUIRE(cctz::load_time_zone(zone_name, &zone));
    const brute_force_cron cron{dice};
    const auto first = utc(change) + (dice.one_in(5) ? 0s : 1s * dice.between(-20'000, 3'600));
    const auto last = first + 1s * dice.between(0, 100'000);
    INFO(cron.expression() << " in " << zone_name << " from " << format_time(first) << " to "
                           << format_time(last));

    const schedule timetable{{.kind = schedule_kind::cron, .cron = cron.expression()}, {}, zone_name};
    std::vector<due_time> walked;
    for (auto due = timetable.next_after(first - 1s); *due <= last; due = timetable.next_after(*due)) {
      walked.push_back(*due);
    }
    REQUIRE(walked == cron.fires(zone, first, last));
    const auto span = timetable.span(first, last, 7);
    REQUIRE(span.count == std::ssize(walked));
    REQUIRE(span.latest == std::vector(walked.end() - std::min<std::int64_t>(7, span.count), walked.end()));
  }
}

TEST_CASE("a span of years is counted without listing it") {
  const schedule each_second{{.kind = schedule_kind::cron, .cron = "* * * * * ?"}, {}, "Europe/Berlin"};
  const auto first = utc("2027-01-01");
  const auto last = utc("2077-01-01");
  const auto span = each_second.span(first, last, 2);
  CHECK(span.count == (last - first).count() + 1);
  CHECK(span.latest == std::vector{last - 1s, last});
  const schedule leap_day{{.kind = schedule_kind::cron, .cron = "0 0 29 2 *"}, {}, "UTC"};
  CHECK(leap_day.span(first, last, 0).count == 13);
}

TEST_CASE("every counts whole periods from its anchor") {
  const auto anchor = utc("2027-01-01 00:00:07");
  const schedule timetable{{.kind = schedule_kind::every, .period = 90s}, anchor, "UTC"};
  CHECK(timetable.next_after(anchor - 1h) == anchor + 90s);
  CHECK(timetable.next_after(anchor + 90s) == anchor + 180s);
  const auto span = timetable.span(anchor, anchor + 900s, 2);
  CHECK(span.count == 10);
  CHECK(span.latest == std::vector{anchor + 810s, anchor + 900s});
  CHECK(timetable.describe() == "every 1m30s");
  CHECK_THROWS_AS(schedule({.kind = schedule_kind::every}, anchor, "UTC"), input_error);
}

TEST_CASE("a delay is due once in any span") {
  const auto now = utc("2027-01-01");
  const schedule timetable{{.kind = schedule_kind::delay, .period = 30s}, {}, "UTC"};
  CHECK(timetable.next_after(now) == now + 30s);
  CHECK(timetable.span(now, now + 1h, 5).latest == std::vector{now});
}

TEST_CASE("at is due once, and a job with no times never") {
  const auto when = utc("2027-03-01");
  const schedule once{{.kind = schedule_kind::at, .at = when}, {}, "Asia/Shanghai"};
  CHECK(once.next_after(when - 1s) == when);
  CHECK_FALSE(once.next_after(when));
  CHECK(once.span(when - 1h, when + 1h, 5).latest == std::vector{when});
  CHECK(once.describe() == "once, at 2027-03-01 08:00:00 CST");
  CHECK_FALSE(schedule{}.next_after(when));
  CHECK(schedule({.kind = schedule_kind::startup}, {}, "UTC").span(when, when + 1h, 1).count == 0);
}
