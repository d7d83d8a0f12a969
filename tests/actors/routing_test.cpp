#include "tests/actors/fixture.hpp"

namespace tickring::harness {
namespace {

struct three_executors : fixture {
  scripted_executor& b = add_executor("g", "http://b/");
  scripted_executor& c = add_executor("g", "http://c/");
};

}  // namespace

TEST_CASE_METHOD(three_executors, "each plain route picks its executors") {
  const auto [route, expected] = GENERATE(table<std::string, std::string>({{"round_robin", "bcabca"},
                                                                           {"first", "aaaaaa"},
                                                                           {"last", "cccccc"},
                                                                           {"least_frequent", "abcabc"},
                                                                           {"least_recent", "abcabc"},
                                                                           {"failover", "aaaaaa"},
                                                                           {"busyover", "aaaaaa"}}));
  CAPTURE(route);
  set_job("every: 1s, route: " + route);
  run_until(at(6) + 100ms);
  CHECK(places() == expected);
}

TEST_CASE_METHOD(three_executors, "`random` uses all executors") {
  set_job("every: 1s, route: random");
  run_until(at(60));
  for (const char letter : {'a', 'b', 'c'}) {
    CHECK(std::ranges::count(places(), letter) > 5);
  }
}

TEST_CASE("`consistent_hash` places jobs where XXL-Job does") {
  const auto [ending, expected] = GENERATE(
      table<std::string, std::string>({{"/", "13313113222223322123"}, {"", "11223322213123331123"}}));
  testbed bed;
  for (const auto* host : {"1", "2", "3"}) {
    bed.add_executor("g", fmt::format("http://192.0.2.{}:9999{}", host, ending));
  }
  for (int id = 1; id <= 20; ++id) {
    bed.apply(
        fmt::format("jobs: [{{name: j{}, every: 1s, group: g, handler: h, route: consistent_hash}}]", id));
  }
  bed.run_for(1100ms);
  std::string hosts(20, '-');
  for (const auto& each : bed.executions()) {
    hosts.at(static_cast<std::size_t>(each.job->id) - 1) = each.address.at(15);
  }
  CHECK(hosts == expected);
}

TEST_CASE_METHOD(three_executors, "`failover` moves on when a probe fails, and comes back") {
  set_job("every: 10s, route: failover");
  run_until(at(11));
  a.hang(15s);
  run_until(at(31));
  CHECK(places() == "aba");
  CHECK(start_seconds() == times{10, 20, 30});
}

TEST_CASE_METHOD(three_executors, "`busyover` takes the first idle executor, and fails if there is none") {
  for (auto* each : {&a, &b, &c}) {
    each->handles({{.takes = 1h}});
  }
  set_job("every: 1s, route: busyover, overlap: allow");
  run_until(at(4) + 100ms);
  CHECK(places() == "abc");
  CHECK(states() == "running running running failed");
  CHECK_THAT(run_due(4).reason.text, Contains("is idle"));
}

TEST_CASE_METHOD(three_executors, "a refused connection tries the next executor without using a retry") {
  set_job("every: 10s, route: first, retry: 1");
  run_until(at(9) + 990ms);
  a.die();
  run_until(at(10) + 100ms);

  CHECK(places() == "b");
  CHECK(run_due(10).state == run_state::succeeded);
  CHECK(run_due(10).dispatches.size() == 1);
}

TEST_CASE_METHOD(three_executors, "a run fails, and says why, when no executor can be reached") {
  set_job("executor_wait: 0s");
  for (auto* each : {&a, &b, &c}) {
    each->die();
  }
  const auto record = run_with_id(run_now());
  CHECK(record.state == run_state::failed);
  CHECK_THAT(record.reason.text, Contains("could be reached") && Contains("connection refused"));
}

TEST_CASE_METHOD(three_executors, "a hung executor delays no other's fires") {
  apply("groups: [{name: stuck, addresses: ['http://a/']}]");
  apply("jobs: [{name: stuck, every: 1s, group: stuck, handler: h, overlap: allow}]");
  set_job("every: 1s, route: last");
  a.hang(1h);
  run_until(at(20) + 100ms);

  CHECK(started() == each_second(1, 20));
  for (const auto& each : executions()) {
    CHECK(each.released.wall == each.due_at);
  }
}

TEST_CASE_METHOD(three_executors, "an executor whose health URL fails gets no work until it is well") {
  apply("groups: [{name: g, health_url: 'http://{host}:8081/health'}]");
  set_job("every: 10s, route: first");
  a.script.healthy = false;
  run_until(at(11));
  a.script.healthy = true;
  run_until(at(21));
  CHECK(places() == "ba");
}

TEST_CASE_METHOD(three_executors,
                 "a drained executor finishes its runs, and gets no more despite heartbeats") {
  a.handles({{.takes = 15s}, {}});
  set_job("every: 10s, route: first, overlap: allow");
  run_until(at(19) + 950ms);
  set_drained("g", "http://a/", true);
  run_until(at(41));
  set_drained("g", "http://a/", false);
  run_until(at(51));

  CHECK(places() == "abbba");
  CHECK(states() == "succeeded succeeded succeeded succeeded succeeded");
}

TEST_CASE_METHOD(fixture, "a new registration gets work at once, and a removed one gets none") {
  set_job("every: 1s, route: last");
  run_until(at(1) + 800ms);
  auto& b = add_executor("g", "http://b/");
  run_until(at(3) + 950ms);
  b.leave();
  run_until(at(5) + 100ms);
  CHECK(places() == "abbaa");
  CHECK(start_seconds() == each_second(1, 5));
}

TEST_CASE_METHOD(fixture, "a registration expires after ninety seconds of silence") {
  set_job("every: 20s");
  a.script.sends_heartbeats = false;
  run_until(at(101));
  CHECK(started() == times{20, 40, 60, 80});
  CHECK(run_due(100).reason.text == "group 'g' has no executor");

  a.script.sends_heartbeats = true;
  run_until(at(141));
  CHECK(run_due(140).state == run_state::succeeded);
}

TEST_CASE_METHOD(fixture, "neither a clock step nor our own outage expires a registration") {
  set_job("");
  SECTION("a step") {
    step_clock(24h);
  }
  SECTION("an outage") {
    crash_for(10min + 1s);
  }
  run_for(5s);
  CHECK(state_of(run_now()) == run_state::succeeded);
}

TEST_CASE_METHOD(three_executors, "a broadcast is one run, and only its failed shard is retried") {
  b.handles({{.succeeds = false}, {}});
  set_job("route: broadcast, retry: {count: 1, delay: 5s}");
  set_job("after: [j]", "child");
  const auto id = run_now();
  CHECK(state_of(id) == run_state::queued);
  CHECK(runs("child").empty());
  std::string retried_at = "http://b/";
  SECTION("on its own executor") {}
  SECTION("on another, if its own is gone") {
    b.die();
    retried_at = "http://c/";
  }
  run_for(10s);

  const auto seen = executions("j");
  REQUIRE(seen.size() == 4);
  for (const auto& each : seen) {
    CHECK(each.run == id);
    CHECK(each.shards == 3);
    CHECK((each.attempt == 2 || each.shard == each.address.at(7) - 'a'));
  }
  CHECK(seen[3].address == retried_at);
  CHECK(seen[3].shard == 1);
  CHECK(seen[3].attempt == 2);
  CHECK(states() == "succeeded");
  CHECK(states("child") == "succeeded");
}

TEST_CASE_METHOD(three_executors, "a broadcast fails, and names the shard, if one shard does") {
  c.handles({{.succeeds = false}});
  set_job("route: broadcast");
  const auto record = run_with_id(run_now());
  CHECK(record.state == run_state::failed);
  CHECK_THAT(record.reason.text, Contains("shard 2 of 3"));
}

TEST_CASE("a result counts only with a token of its run's group") {
  fixture bed({.settings = {.executor_token = "for-all"}});
  bed.add_executor("other", "http://b/");
  bed.change_store(
      [](storage::database& db) { db.execute("UPDATE job_groups SET token = 'own' WHERE name = 'g'"); });
  bed.a.handles({{.takes = 1s, .result = result_fate::lost}});
  bed.set_job("");
  const auto id = bed.run_now();
  bed.run_for(GENERATE(0s, 30s));
  const auto before = bed.state_of(id);
  const auto report_with = [&](const char* token) {
    std::optional<node::result_outcome> outcome;
    bed.node().report_results(token, {{id}}, [&outcome](auto heard) { outcome = heard; });
    bed.settle();
    return outcome;
  };

  CHECK(report_with("for-all") == node::result_outcome::forbidden);
  CHECK(bed.state_of(id) == before);
  CHECK(report_with("own") == node::result_outcome::committed);
  CHECK(bed.state_of(id) == run_state::succeeded);
}

}  // namespace tickring::harness
