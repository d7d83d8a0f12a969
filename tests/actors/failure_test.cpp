#include <set>

#include "tests/actors/fixture.hpp"

namespace tickring::harness {

TEST_CASE_METHOD(fixture, "retries back off, survive a restart, and are numbered attempts of one run") {
  a.handles({{.succeeds = false}});
  set_job("at: 2030-01-07T00:00:01Z, retry: {count: 3, delay: 10s, backoff: 2, max_delay: 30s}");
  run_until(at(15));
  crash_for(5s);
  run_until(at(200));

  CHECK(start_seconds() == times{1, 12, 33, 64});
  CHECK(started() == times{1, 1, 1, 1});
  std::set<dispatch_id> ids;
  for (const auto& each : executions()) {
    ids.insert(each.id);
    CHECK(each.attempt == std::ssize(ids));
  }
  CHECK(states() == "failed");
  CHECK(run_due(1).attempt == 4);
}

TEST_CASE_METHOD(fixture, "jitter spreads retries within its bound") {
  a.handles({{.succeeds = false}});
  set_job("overlap: allow, retry: {count: 1, delay: 20s, jitter: 0.5}");
  for (int count = 0; count < 9; ++count) {
    run_now();
  }
  run_for(1min);
  const auto seconds = start_seconds();
  const std::set retries(seconds.begin() + 9, seconds.end());
  CHECK(retries.size() > 2);
  CHECK(*retries.begin() > 20);
  CHECK(*retries.rbegin() <= 31);
}

TEST_CASE_METHOD(fixture, "a trigger that the executor refuses fails, and is retried") {
  a.next_triggers({trigger_fate::refused});
  set_job("retry: {count: 1, delay: 1s}");
  const auto id = run_now();
  CHECK_THAT(run_with_id(id).reason.text, Contains("no handler"));
  run_for(3s);
  CHECK(state_of(id) == run_state::succeeded);
  CHECK(run_with_id(id).attempt == 2);
}

TEST_CASE_METHOD(fixture, "the scheduler enforces a timeout that the executor does not") {
  a.script.enforces_timeouts = false;
  a.handles({{.takes = 1h}, {}});
  set_job("timeout: 10s, retry: {count: 1, delay: 5s}");
  const auto id = run_now();
  if (GENERATE(false, true)) {
    crash_for(3s);
  }
  run_until(at(10));
  CHECK(state_of(id) == run_state::running);
  run_until(at(13));
  CHECK(executions().front().state == execution_state::killed);
  CHECK(run_with_id(id).dispatches[0].reason.text == "timed out after 10s");
  run_until(at(20));
  CHECK(state_of(id) == run_state::succeeded);
}

TEST_CASE_METHOD(fixture, "time in the executor's queue does not count towards a timeout") {
  a.handles({{.takes = 8s}});
  set_job("timeout: 10s, overlap: executor_queue");
  for (int count = 0; count < 4; ++count) {
    run_now();
  }
  run_for(40s);
  CHECK(states() == "succeeded succeeded succeeded succeeded");
}

TEST_CASE_METHOD(fixture, "a planned run can be cancelled, even once it is marked") {
  set_job("every: 10s");
  run_until(at(9) + GENERATE(0ms, 950ms));
  cancel(run_due(10).id);
  run_until(at(21));
  CHECK(started() == times{20});
  CHECK(states() == "cancelled succeeded");
  CHECK(run_due(10).reason.text == "cancelled by tester");
}

TEST_CASE_METHOD(fixture, "a queued run can be cancelled without touching the one before it") {
  a.handles({{.takes = 5s}});
  set_job("");
  run_now();
  cancel(run_now());
  run_for(20s);
  CHECK(states() == "succeeded cancelled");
  CHECK(executions().size() == 1);
}

TEST_CASE_METHOD(fixture, "a running run that is cancelled is killed, and not retried") {
  a.script.remembers_ids = GENERATE(false, true);
  a.handles({{.takes = 1h}});
  set_job("retry: {count: 3, delay: 1s}");
  const auto id = run_now();
  SECTION("at once") {
    cancel(id);
  }
  SECTION("after a restart") {
    node().crash();
    cancel(id);
    node().start();
  }
  run_for(10s);
  CHECK(states() == "cancelled");
  REQUIRE(executions().size() == 1);
  CHECK(executions().front().state == execution_state::killed);
}

TEST_CASE_METHOD(fixture, "a run that waits for its retry can be cancelled") {
  a.handles({{.succeeds = false}});
  set_job("retry: 3");
  cancel(run_now());
  run_for(1min);
  CHECK(states() == "cancelled");
  CHECK(executions().size() == 1);
}

TEST_CASE_METHOD(fixture, "a breaker opens, records the fires between as skipped, and closes after a trial") {
  a.handles({{.succeeds = false}, {.succeeds = false}, {.succeeds = false}, {}});
  set_job("every: 10s, breaker: {failures: 2, pause: 25s}");
  run_until(at(25));
  crash_for(1s);
  run_until(at(91));

  CHECK(states() == "failed failed skipped skipped failed skipped skipped succeeded succeeded");
  CHECK_THAT(run_due(30).reason.text, Contains("circuit breaker"));
}

TEST_CASE_METHOD(fixture, "a breaker lets one trial through at a time") {
  a.handles({{.succeeds = false}, {.takes = 15s}, {}});
  set_job("every: 10s, overlap: allow, breaker: {failures: 1, pause: 5s}");
  run_until(at(21));
  if (GENERATE(false, true)) {
    crash_for(1s);
  }
  run_until(at(41));
  CHECK(states() == "failed succeeded skipped succeeded");
}

TEST_CASE_METHOD(fixture, "a success between failures keeps the breaker closed") {
  a.script.handler = [](const trigger& each) {
    return handling{.succeeds = each.due_at == at(3)};
  };
  set_job("every: 1s, breaker: true");
  run_until(at(7) + 100ms);
  CHECK(states() == "failed failed succeeded failed failed failed skipped");
}

TEST_CASE_METHOD(fixture, "a run whose executor died or restarted is settled within two minutes") {
  a.handles({{.takes = 1h}});
  set_job("");
  const auto id = run_now();
  run_for(5s);
  SECTION("it died") {
    a.die();
  }
  SECTION("it restarted on the same address") {
    a.restart();
  }
  SECTION("its machine went silent") {
    a.script.sends_heartbeats = false;
    a.hang(24h);
  }
  run_for(2min);
  CHECK(state_of(id) == run_state::unknown);
  CHECK(run_with_id(id).ended_at);
}

TEST_CASE_METHOD(fixture, "a run lost in a restart is settled even though its job keeps the executor busy") {
  a.handles({{.takes = 1h}, {.takes = 3s}});
  set_job("every: 2s, overlap: executor_queue");
  run_until(at(3));
  a.restart();
  run_for(2min);
  CHECK(run_due(2).state == run_state::unknown);
}

TEST_CASE("a long run on a live executor is never failed") {
  fixture bed({.keeps_messages = false});
  bed.a.handles({{.takes = 30min}});
  bed.set_job("");
  const auto id = bed.run_now();
  bed.run_for(15min);
  bed.crash_for(1min);
  bed.run_for(13min);
  CHECK(bed.state_of(id) == run_state::running);
  bed.run_for(1min);
  CHECK(bed.state_of(id) == run_state::succeeded);
}

TEST_CASE_METHOD(fixture, "a late result settles an unknown run, once") {
  a.handles({{.result = result_fate::lost}, {}});
  set_job("");
  set_job("after: [j]", "child");
  const auto id = run_now();
  run_until([this] { return states("child") == "skipped"; }, 3min);
  REQUIRE(state_of(id) == run_state::unknown);
  crash_for(1s);
  settle();

  for (const auto kind : {result_kind::succeeded, result_kind::succeeded, result_kind::failed}) {
    node().report_results("", {{id, kind}}, [](auto /*outcome*/) {});
    run_for(1s);
    CHECK(state_of(id) == run_state::succeeded);
  }
  CHECK(states("child") == "skipped succeeded");
}

TEST_CASE_METHOD(fixture, "a trial that is withdrawn does not keep the breaker open") {
  a.handles({{.succeeds = false}, {}});
  set_job("every: 10s, breaker: {failures: 1, pause: 5s}");
  run_until(at(19));
  node().stall(role::fast_pool, 950ms);
  run_for(900ms);
  set_job("every: 5s, breaker: {failures: 1, pause: 5s}");
  run_until(at(25));
  CHECK(states() == "failed succeeded");
}

// The example in docs/testing.md.
TEST_CASE("a failed run is retried after a crash") {
  testbed bed;
  bed.add_executor("billing", "http://a/").handles({{.succeeds = false}, {.takes = 2s}});
  bed.apply("jobs: [{name: sync, every: 1m, group: billing, handler: sync, retry: 1}]");

  CHECK(bed.expect<msg::release>(role::ring, role::proxy, 1min).second == at(60));
  bed.run_for(1s);
  bed.node().crash();
  bed.node().start();
  bed.run_for(15s);

  CHECK(bed.executions("sync").size() == 2);
  CHECK(bed.runs("sync").front().state == run_state::succeeded);
}

}  // namespace tickring::harness
