#include <set>

#include "storage/scheduling/leases.hpp"
#include "storage/schema.hpp"
#include "tests/actors/fixture.hpp"

namespace tickring::harness {
namespace {

/// Three nodes, and four jobs that are due each second, in partitions far apart.
struct three_nodes : fixture {
  const std::vector<std::string> names{"j", "k", "l", "m"};

  three_nodes() : fixture({.nodes = 3, .keeps_messages = false}) {
    run_until(at(2));
    for (const auto& name : names) {
      set_job("every: 1s, overlap: allow", name);
      store().write([this] { storage::take_ids(store(), "jobs", 15); });
    }
    run_until(at(4) + 500ms);
  }

  /// The node that sent the job's latest run.
  test_node& owner(const std::string& name = "j") {
    return node(executions(name).back().node);
  }

  std::multiset<std::size_t> shares() {
    std::multiset<std::size_t> sizes;
    for (const auto& each : storage::load_nodes(store())) {
      sizes.insert(each.partitions.size());
    }
    return sizes;
  }

  /// Each job has run once for each second up to `last`. Returns how late the latest run was.
  time_span check_all_ran_until(std::int64_t last) {
    run_until(at(last) + 100ms);
    for (const auto& name : names) {
      auto seconds = started(name);
      std::ranges::sort(seconds);
      CHECK(seconds == each_second(3, last));
    }
    time_span latest{};
    for (const auto& each : executions()) {
      if (std::ranges::count(names, each.job->spec.name) > 0) {
        latest = std::max(latest, each.released.wall - each.due_at);
      }
    }
    return latest;
  }
};

}  // namespace

TEST_CASE_METHOD(three_nodes, "nodes share the partitions, and any of them takes a result") {
  CHECK(shares() == std::multiset<std::size_t>{21, 21, 22});
  CHECK(check_all_ran_until(6) == 0s);
  std::set<std::size_t> senders;
  for (const auto& each : executions()) {
    senders.insert(each.node);
    CHECK(state_of(each.run) == run_state::succeeded);
  }
  CHECK(senders.size() == 3);
}

TEST_CASE_METHOD(three_nodes, "a lost node's jobs fire again within four seconds, and it doubles nothing") {
  auto& lost = owner();
  SECTION("it dies") {
    lost.crash();
    after(8s, [&lost] { lost.start(); });
  }
  SECTION("it freezes") {
    lost.freeze();
    after(8s, [&lost] { lost.thaw(); });
  }
  SECTION("it is cut from the store") {
    lost.store.unreachable = true;
    after(8s, [&lost] { lost.store.unreachable = false; });
  }
  CHECK(check_all_ran_until(17) < 3s);
  CHECK(shares() == std::multiset<std::size_t>{21, 21, 22});
}

TEST_CASE_METHOD(three_nodes, "what a dead node had marked is sent by another, if its port shows it dead") {
  auto& lost = owner();
  run_until(at(4) + 950ms);
  lost.cut_from_peers = GENERATE(false, true);
  lost.crash();
  run_until(at(11));
  CHECK(run_due(5).state == (lost.cut_from_peers ? run_state::unknown : run_state::succeeded));
}

TEST_CASE_METHOD(three_nodes, "a trigger that a frozen node may yet write is sent by no other") {
  auto& frozen = owner();
  run_until(at(5));
  frozen.freeze();
  run_until(at(10));
  CHECK(run_due(5).state == run_state::unknown);
  frozen.thaw();
  check_all_ran_until(12);
  run_for(30s);
  CHECK(run_due(5).state == run_state::succeeded);
}

TEST_CASE_METHOD(three_nodes, "a node that has lost its lease acknowledges no result") {
  a.handles({{.takes = 1h}});
  auto& deposed = owner();
  deposed.stall(role::ring, 1min);
  deposed.stall(role::schedule, 1min);
  run_until(at(9));
  REQUIRE(run_due(6).dispatches.at(0).address == "http://a/");

  std::optional<node::result_outcome> outcome;
  deposed.report_results("", {{run_due(6).id}}, [&outcome](auto heard) { outcome = heard; });
  run_for(1s);
  CHECK(outcome == node::result_outcome::unavailable);
}

TEST_CASE_METHOD(three_nodes, "a rolling restart makes no fire late") {
  run_until(at(5) + GENERATE(0ms, 300ms, 700ms, 950ms));
  for (std::size_t index = 0; index < 3; ++index) {
    node(index).stop();
    run_until([&] { return !node(index).is_up(); }, 7s);
    node(index).start();
    run_for(2s);
  }
  CHECK(check_all_ran_until(18) == 0s);
}

TEST_CASE_METHOD(three_nodes, "with remoting cut, all goes through the database") {
  for (std::size_t index = 0; index < 3; ++index) {
    node(index).cut_from_peers = true;
  }
  set_job("", "by hand");
  for (int count = 0; count < 3; ++count) {
    run_by_hand("by hand");
  }
  CHECK(check_all_ran_until(9) == 0s);
  CHECK(states("by hand") == "succeeded succeeded succeeded");
  CHECK(run_due(8).state == run_state::succeeded);
}

TEST_CASE_METHOD(three_nodes, "overlap holds when a job's node dies during a run") {
  a.script.handler = [](const trigger& each) {
    return handling{.takes = each.due_at == at(5) ? 10s : 0s};
  };
  set_job("every: 1s, overlap: skip");
  run_until(at(6) + 500ms);
  owner().crash();
  run_until(at(16) + 100ms);
  CHECK(started() == times{3, 4, 5, 16});
}

TEST_CASE_METHOD(three_nodes, "a node whose clock is wrong steps aside, says why, and comes back") {
  auto& wrong = owner();
  wrong.clock_skew = -1min;
  run_for(4s);
  CHECK_THAT(wrong.status().trouble, Contains("1m behind"));
  CHECK(shares() == std::multiset<std::size_t>{0, 32, 32});
  wrong.clock_skew = 0s;
  check_all_ran_until(12);
  CHECK(shares() == std::multiset<std::size_t>{21, 21, 22});
}

TEST_CASE_METHOD(three_nodes, "after an outage of the database the nodes keep their partitions") {
  for (const bool down : {true, false}) {
    for (std::size_t index = 0; index < 3; ++index) {
      node(index).store.unreachable = down;
    }
    run_for(3s);
  }
  check_all_ran_until(11);
  CHECK(node(0).status().restarts + node(1).status().restarts + node(2).status().restarts == 0);
}

TEST_CASE_METHOD(three_nodes, "a commit whose outcome is unknown loses and doubles nothing") {
  run_until(at(5) + GENERATE(-150ms, -1ms, 1ms));
  owner().store.unconfirmed_commits = 1;
  check_all_ran_until(10);
}

TEST_CASE_METHOD(three_nodes, "a shell job does not wander to another node") {
  apply("jobs: [{name: local, every: 2s, shell: work, node: node1}]");
  run_until(at(7));
  node(1).crash();
  run_until(at(20));
  node(1).start();
  run_until(at(25));

  for (const auto& each : executions("local")) {
    CHECK(each.node == 1);
  }
  CHECK(run_due(8, "local").state == run_state::missed);
  CHECK(started("local").back() == 24);
}

TEST_CASE_METHOD(three_nodes, "a late result waits for its job's move, and keeps no one busy meanwhile") {
  node(1).builtin().handles({{.result = result_fate::lost}, {.takes = 10s}});
  apply("jobs: [{name: local, shell: work, overlap: allow, node: node1}]");
  const auto lost = run_now("local");
  run_for(22s);
  REQUIRE(state_of(lost) == run_state::unknown);
  run_now("local");
  apply("jobs: [{name: local, shell: work, overlap: allow, node: node2}]");
  run_for(1s);

  node(1).report_results(std::nullopt, {{lost}}, [](auto /*outcome*/) {});
  run_for(11s);
  CHECK(states("local") == "succeeded succeeded");
}

TEST_CASE_METHOD(three_nodes, "a job's move does not hold back the result that it is waiting for") {
  node(1).builtin().handles({{.takes = 1h}});
  apply("jobs: [{name: local, shell: work, node: node1}]");
  const auto open = run_now("local");
  run_for(2s);
  apply("jobs: [{name: local, shell: work, node: node2}]");
  run_for(1s);

  node(0).report_results(std::nullopt, {{open}}, [](auto /*outcome*/) {});
  run_for(2s);
  CHECK(state_of(open) == run_state::succeeded);
  run_now("local");
  run_for(2s);
  CHECK(executions("local").back().node == 2);
}

TEST_CASE("a command keeps its slot while its node is away, even if its job is moved") {
  fixture bed({.nodes = 2, .keeps_messages = false});
  bed.run_for(2s);
  bed.apply("jobs: [{name: j, shell: work, node: node1}]");
  bed.node(1).builtin().handles({{.takes = 5min}});
  bed.run_for(2s);
  const auto first = bed.run_now();
  bed.run_for(1s);
  GENERATE(false, true) ? bed.node(1).stop() : bed.node(1).crash();
  bed.run_for(30s);
  CHECK(bed.state_of(first) == run_state::running);

  bed.apply("jobs: [{name: j, shell: work, node: node0}]");
  const auto second = bed.run_now();
  bed.run_for(2min);
  CHECK(bed.run_with_id(first).reason.code == reason_code::node_left);
  CHECK(bed.executions("j").size() == 1);

  SECTION("until it has ended there") {
    bed.node(1).start();
    bed.run_for(1min);
    CHECK(bed.state_of(first) == run_state::running);
    CHECK(bed.executions("j").size() == 1);
    bed.run_for(2min);
    CHECK(bed.state_of(first) == run_state::succeeded);
  }
  SECTION("until a person gives it up") {
    bed.cancel(first);
    bed.run_for(10s);
    CHECK(bed.state_of(first) == run_state::unknown);
  }
  CHECK(bed.state_of(second) == run_state::succeeded);
  CHECK(bed.executions("j").back().node == 0);
}

TEST_CASE_METHOD(three_nodes, "a job whose schedule changes while it moves loses no due time") {
  apply("jobs: [{name: local, every: 2s, shell: work, node: node1}]");
  run_until(at(6) + 500ms);
  node(2).stall(role::schedule, 300ms);
  apply("jobs: [{name: local, every: 2s, shell: work, node: node2}]");
  run_for(200ms);
  apply("jobs: [{name: local, every: 1s, shell: work, node: node2}]");
  run_until(at(12) + 100ms);
  CHECK(started("local") == each_second(6, 12));
}

}  // namespace tickring::harness
