#include "actors/ring/lag_watch.hpp"
#include "messages/time/time_text.hpp"
#include "storage/alerts/incidents.hpp"
#include "storage/flows/backfills.hpp"
#include "tests/unit/alerts/watched_testbed.hpp"

namespace tickring::harness {

TEST_CASE_METHOD(watched_testbed, "jobs that succeed raise nothing, and write no signal") {
  set_job("every: 1s, deadline: 5s, breaker: true");
  run_for(60s);
  CHECK(sent().empty());
  CHECK(store().select_value<int>("SELECT next_value FROM counters WHERE name = 'alert_signals'") == 1);
}

TEST_CASE_METHOD(watched_testbed, "a failure is an alert only after the last retry") {
  set_job("retry: {count: 1, delay: 30s}");
  SECTION("which fails") {
    executor.handles({{.succeeds = false}});
    const auto id = run_by_hand("job");
    run_for(30s);
    CHECK(news().empty());
    run_for(10s);
    REQUIRE(news() == titles{"job failed"});
    CHECK(notice(0).at("alerts").at(0).at("run") == id);
  }
  SECTION("or succeeds") {
    executor.handles({{.succeeds = false}, {}});
    run_by_hand("job");
    run_for(60s);
    CHECK(news().empty());
  }
}

TEST_CASE_METHOD(watched_testbed, "the same error three times is an alert while retries go on") {
  executor.handles({{.succeeds = false}});
  set_job("retry: {count: 9, delay: 20s}");
  run_by_hand("job");
  run_for(40s);
  CHECK(news().empty());
  run_for(200s);
  CHECK(news() == titles{"job failed with the same error three times in a row"});
}

TEST_CASE_METHOD(watched_testbed, "a backfill's success resolves no alert") {
  executor.handles({{.succeeds = false}, {}});
  set_job("every: 1h");
  run_by_hand("job");
  run_for(10s);
  REQUIRE(news() == titles{"job failed"});
  const auto plan = storage::plan_backfill(store(), job("job"), "UTC", origin - 1h, origin - 1s, false);
  change_store([&](storage::database& db) { storage::start_backfill(db, plan, now().wall); });
  run_for(10s);
  REQUIRE(storage::list_backfills(store(), {}, 1).at(0).succeeded == 1);
  CHECK(news().empty());
  run_by_hand("job");
  run_for(10s);
  CHECK(news() == titles{"Resolved: job failed"});
}

TEST_CASE_METHOD(watched_testbed, "a timeout is told apart from a failure") {
  executor.script.enforces_timeouts = false;
  executor.handles({{.takes = 1h}});
  set_job("timeout: 5s");
  run_by_hand("job");
  run_for(30s);
  CHECK(news() == titles{"job timed out"});
}

TEST_CASE_METHOD(watched_testbed, "a run whose result is lost is an alert") {
  executor.handles({{.takes = 1s, .result = result_fate::lost}});
  set_job("");
  const auto id = run_by_hand("job");
  run_for(10min);
  REQUIRE(run_with_id(id).state == run_state::unknown);
  CHECK(news() == titles{"job has a run whose outcome is unknown"});
}

TEST_CASE_METHOD(watched_testbed, "an unknown run is an alert only once no late result has come") {
  executor.handles({{.takes = 1s, .result = result_fate::lost}});
  set_job("");
  const auto id = run_by_hand("job");
  run_until([&] { return run_with_id(id).state == run_state::unknown; }, 10min);
  run_for(10s);
  if (GENERATE(false, true)) {
    node().crash();
    run_for(1min);
    node().start();
  }
  run_for(25s);
  CHECK(storage::list_incidents(store(), {.job = job("job").id}, 1).empty());
  titles expected{"job has a run whose outcome is unknown"};
  SECTION("none comes") {}
  SECTION("a success comes") {
    node().report_results(std::nullopt, {{.id = id}}, [](auto) {});
    expected.clear();
  }
  SECTION("a failure comes") {
    node().report_results(std::nullopt, {{.id = id, .kind = result_kind::failed}}, [](auto) {});
    expected = {"job failed"};
  }
  run_for(30s);
  CHECK(news() == expected);
}

TEST_CASE_METHOD(watched_testbed, "fires missed in an outage are one alert, resolved by the next success") {
  set_job("every: 20s, misfire_threshold: 4s");
  node().crash();
  run_for(125s);
  node().start();
  run_for(10s);
  CHECK(news() == titles{"job missed a fire"});
  run_for(20s);
  CHECK(news() == titles{"Resolved: job missed a fire"});
}

TEST_CASE_METHOD(watched_testbed, "a run is too slow at three times the average, and never below the floor") {
  const auto [usual, alert_after] = GENERATE(table<int, int>({{30, 90}, {1, 60}}));
  const handling ordinary{.takes = std::chrono::seconds{usual}};
  executor.handles({ordinary, ordinary, ordinary, {.takes = 200s}});
  set_job("");
  for (int count = 0; count < 3; ++count) {
    run_by_hand("job");
    run_for(35s);
  }
  const auto id = run_by_hand("job");
  run_for(std::chrono::seconds{alert_after});
  CHECK(news().empty());
  run_for(10s);
  CHECK(news() == titles{"job is taking over three times its average"});
  CHECK(run_with_id(id).state == run_state::running);
  run_for(150s);
  CHECK(news() == titles{"Resolved: job is taking over three times its average"});
}

TEST_CASE_METHOD(watched_testbed, "a second result is an alert only if it differs") {
  set_job("");
  const auto id = run_by_hand("job");
  run_for(2s);
  const auto report = [&](result_kind kind) {
    node().report_results(std::nullopt, {{.id = id, .kind = kind}}, [](auto) {});
    run_for(10s);
  };
  remind_every(1min);
  report(result_kind::succeeded);
  CHECK(news().empty());
  report(result_kind::failed);
  CHECK(news() == titles{"job has a run that started or ended twice"});
  run_for(3min);
  CHECK(news().empty());
}

TEST_CASE_METHOD(watched_testbed, "a run that was sent again and had run after all is an alert") {
  executor.handles({{.takes = 1s, .result = result_fate::lost}, {}});
  set_job("delivery: at_least_once");
  const auto id = run_by_hand("job");
  run_for(10min);
  REQUIRE(executions("job").size() == 2);
  news();
  node().report_results(std::nullopt, {{.id = id}}, [](auto) {});
  run_for(10s);
  CHECK(news() == titles{"job has a run that started or ended twice"});
}

TEST_CASE_METHOD(watched_testbed, "a breaker is one incident from opening to closing") {
  executor.handles({{.succeeds = false}});
  set_job("every: 10s, breaker: {failures: 2, pause: 30s}");
  run_for(3min);
  CHECK(news() == titles{"job failed", "job is held back by its circuit breaker"});
  executor.handles({{}});
  run_for(1min);
  CHECK_THAT(news(),
             Catch::UnorderedEquals(titles{"Resolved: job failed with the same error three times in a row",
                                           "Resolved: job is held back by its circuit breaker"}));
}

TEST_CASE_METHOD(watched_testbed, "a group with jobs and no executor is an alert") {
  apply("groups: [{name: unused}]");
  set_job("");
  run_for(20s);
  CHECK(news().empty());
  executor.leave();
  run_for(10s);
  CHECK(news() == titles{"group g has no executor"});
  add_executor("g", "http://b/");
  run_for(10s);
  CHECK(news() == titles{"Resolved: group g has no executor"});
}

TEST_CASE_METHOD(watched_testbed, "a deadline counts from each due time") {
  executor.handles({{.takes = 20s}, {.takes = 50s}, {}});
  set_job("cron: '*/2 * * * *', deadline: 30s");
  run_for(269s);
  CHECK(news().empty());
  run_for(10s);
  CHECK(news() == titles{"job has not succeeded by its deadline"});
  // A new judge takes over the watch.
  node().kill(role::alert_judge);
  run_for(10s);
  CHECK(news().empty());
  run_for(5min);
  CHECK(news() == titles{"Resolved: job has not succeeded by its deadline"});
}

TEST_CASE_METHOD(watched_testbed, "a deadline catches a job that never started, unless it is paused") {
  set_job("", "parent");
  set_job("after: [parent], deadline: 1m");
  set_job("deadline: 1m, paused: true", "resting");
  run_for(59s);
  CHECK(news().empty());
  run_for(10s);
  CHECK(news() == titles{"job has not succeeded by its deadline"});
  run_by_hand("parent");
  run_for(10s);
  CHECK(news() == titles{"Resolved: job has not succeeded by its deadline"});
}

TEST_CASE_METHOD(watched_testbed, "a stalled ring shows its lag, and a step of the clock does not") {
  run_for(2s);
  step_clock(1h);
  run_for(1s);
  CHECK(node().status().tick_lag < 1s);
  run_until(second_of(now().wall) + 1500ms);
  node().stall(role::ring, 3600ms);
  run_for(3700ms);
  CHECK(node().status().tick_lag == 3100ms);
}

TEST_CASE_METHOD(watched_testbed, "a lagging ring is one incident, even if the judge is restarted") {
  node().stall(role::ring, 3s);
  run_for(10s);
  CHECK(news() == titles{"node node0 has a lagging time ring"});
  node().kill(role::alert_judge);
  run_for(50s);
  CHECK(news().empty());
  run_for(10s);
  CHECK(news() == titles{"Resolved: node node0 has a lagging time ring"});
}

TEST_CASE("the ring is lagging after one very late tick or five late ones, and for a minute") {
  lag_watch watch;
  steady_time now{1h};
  const auto tick = [&](duration lag, int count) {
    for (; count > 0; --count) {
      watch.ticked(lag, now += 1s);
    }
    return watch.lagging().has_value();
  };
  CHECK_FALSE(tick(600ms, 4));
  CHECK_FALSE(tick(0ms, 1));
  CHECK(tick(600ms, 5));
  CHECK(tick(0ms, 59));
  CHECK_FALSE(tick(0ms, 1));
  CHECK(tick(2s, 1));
}

TEST_CASE_METHOD(watched_testbed, "a glitch of the clock is told jump by jump, and raises nothing else") {
  remind_every(1min);
  apply("calendars: [{name: office, until: " + format_time(origin + 31 * 24h).substr(0, 10) + "}]");
  set_job("deadline: 1h");
  run_for(5s);
  for (int glitches = 0; glitches < 2; ++glitches) {
    step_clock(24h);
    run_for(8s);
    step_clock(-24h);
    run_for(8s);
    CHECK(news() == titles(2, "node " + node().settings.node_name + " has a clock that jumped"));
  }
  run_for(3min);
  CHECK(news().empty());
  CHECK(storage::count_open_incidents(store()).empty());
}

TEST_CASE_METHOD(watched_testbed, "an alert that was dated by a wrong clock goes out once that is set back") {
  executor.handles({{.succeeds = false}});
  set_job("");
  step_clock(24h);
  run_for(2min);
  run_by_hand("job");
  run_until([this] { return storage::count_open_incidents(store()).contains(alert_rule::failed); });
  news();
  const bool crashes = GENERATE(false, true);
  if (crashes) {
    node().crash();
  }
  step_clock(-24h);
  if (crashes) {
    node().start();
  }
  run_for(10s);
  CHECK_THAT(news(), Catch::VectorContains(std::string("job failed")));
}

TEST_CASE_METHOD(watched_testbed,
                 "a queue that overflows is an alert, which a success after a restart resolves") {
  executor.handles({{.takes = 30s}, {}});
  set_job("every: 5s, queue_limit: 1");
  run_for(25s);
  CHECK(news() == titles{"job skipped a run because a queue was full"});
  // From here on nothing overflows, so only the store knows of the incident.
  set_job("");
  node().crash();
  node().start();
  run_for(30s);
  CHECK(news() == titles{"Resolved: job skipped a run because a queue was full"});
}

}  // namespace tickring::harness
