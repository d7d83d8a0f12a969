#include "messages/model/forecast.hpp"

#include "messages/document/jobs_file.hpp"
#include "messages/time/time_text.hpp"
#include "tests/actors/fixture.hpp"
#include "tests/simulation/dice.hpp"

namespace tickring::harness {
namespace {

using fires_by_second = std::map<std::pair<std::string, due_time>, std::int64_t>;

constexpr std::chrono::days one_week{7};

std::string random_timing(simulation::dice& chance, due_time from) {
  const auto some_time = [&] {
    return format_time(from + std::chrono::hours{chance.below(80)});
  };
  std::string keys;
  if (chance.one_in(4)) {
    keys = chance.one_in(3) ? "at: " + some_time() : fmt::format("every: {}h", 7 + chance.below(20));
    keys += chance.one_of({"", ", calendar: office"});
  } else if (chance.one_in(6)) {
    keys = fmt::format("cron: '30 2 * * *', calendar: office, working_day: {}", chance.one_of({1, -1, -3}));
  } else {
    keys = fmt::format("cron: '{}'",
                       chance.one_of({"30 2 * * *", "0 1-3 * * *", "0 * * * 0", "0 0 * * *", "0 9 * * 6"}));
    keys += chance.one_of({"", "", ", calendar: office", ", calendar: office, on_day_off: next",
                           ", calendar: office, on_day_off: previous"});
  }
  keys += chance.one_of({"", "", ", spread: 2h"});
  if (chance.one_in(4)) {
    keys += chance.one_of({", start: ", ", end: "}) + some_time();
  }
  return keys + chance.one_of({", zone: Europe/Berlin", ", zone: Europe/Berlin", ", zone: Asia/Shanghai"});
}

std::string random_document(simulation::dice& chance, due_time from) {
  std::string yaml =
      "groups: [{name: g, addresses: ['http://a/']}]\n"
      "calendars: [{name: office, exclude: [2030-04-01, 2030-10-28], include: [2030-03-30, 2030-10-27]}]\n"
      "jobs:\n";
  for (int index = 0; index < 12; ++index) {
    const auto timing = random_timing(chance, from);
    yaml += fmt::format("  - {{name: job{}, {}, {}}}\n", index, timing,
                        chance.one_of({"shell: x", "group: g, handler: h"}));
  }
  return yaml;
}

/// The clock is stepped over the stretches in which the actors have nothing planned. If they had, it would
/// miss.
void live_until(testbed& bed, due_time end) {
  while (bed.now().wall < end) {
    auto next = end;
    for (const auto* earliest :
         {"SELECT MIN(next_due) FROM cursors", "SELECT MIN(due_at) FROM runs WHERE ended_at IS NULL"}) {
      next =
          std::min(next, bed.store().select_value<std::optional<due_time>>(earliest).value().value_or(end));
    }
    bed.step_clock(std::max<time_span>(next - 2s - round_up(bed.now().wall), 0s));
    bed.run_until(std::max(next, round_up(bed.now().wall)) + 500ms);
  }
}

fires_by_second forecast_each_second(const jobs_document& document, due_time applied_at) {
  fires_by_second fires;
  for (auto from = applied_at + 1s; from <= applied_at + one_week; from += 30min) {
    for (const auto& group : forecast_document(document, {from, 30min, 1s}, applied_at, "UTC").groups) {
      for (std::size_t second = 0; second < group.counts.size(); ++second) {
        if (group.counts[second] > 0) {
          fires[{group.name, from + std::chrono::seconds{second}}] = group.counts[second];
        }
      }
    }
  }
  return fires;
}

}  // namespace

TEST_CASE("the forecast is what the actors fire over a week with a clock change") {
  const std::uint64_t seed = GENERATE(1, 2, 3, 4);
  const auto from = second_of(parse_instant(seed % 2 == 0 ? "2030-03-27T10:00:07Z" : "2030-10-25T10:00:07Z"));
  simulation::dice chance(seed);
  const auto yaml = random_document(chance, from + 1h);
  CAPTURE(seed, yaml);

  fixture bed({.keeps_messages = false});
  bed.step_clock(from - bed.now().wall);
  bed.apply(yaml);
  live_until(bed, from + one_week);

  fires_by_second fired;
  for (const auto& each : bed.executions()) {
    CHECK(second_of(each.released.wall) == each.due_at);
    ++fired[{each.job->group == builtin_group ? "builtin" : "g", each.due_at}];
  }
  const auto document = parse_jobs(yaml, jobs_format::yaml).document;
  CHECK(fired.size() > 20);
  CHECK(fired == forecast_each_second(document, from));
  CHECK(forecast_document(document, {from + 1s, one_week}, from, "UTC").total ==
        std::ssize(bed.executions()));
  CHECK(bed.store().select_value<int>("SELECT COUNT(*) FROM runs WHERE state = ?", {run_state::missed}) == 0);
}

TEST_CASE_METHOD(fixture, "an edit to a calendar plans its jobs afresh") {
  apply("calendars: [{name: office}]");
  set_job("cron: '* * * * * ?', zone: UTC, calendar: office");
  run_until(at(2) + 500ms);
  apply("calendars: [{name: office, exclude: 2030-01-07}]");
  run_until(at(10) + 500ms);
  CHECK(job("j").next_due == origin + std::chrono::days{1});
  apply("calendars: [{name: office}]");
  run_until(at(12) + 500ms);
  CHECK(started() == times{1, 2, 11, 12});
}

TEST_CASE_METHOD(fixture, "a `delay` keeps to its window") {
  set_job("delay: 2s, start: 2030-01-07T00:00:05Z, end: 2030-01-07T00:00:12Z");
  run_until(at(30));
  CHECK(started() == times{5, 8, 11});
}

}  // namespace tickring::harness
