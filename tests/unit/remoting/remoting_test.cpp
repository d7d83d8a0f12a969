#include "tests/unit/remoting/cluster_fixture.hpp"

namespace tickring::testing {
namespace {

TEST_CASE_METHOD(cluster_fixture,
                 "announcements are merged, dropped while the link is cut, and go on after it") {
  for (const auto about : {store_change::notes, store_change::roster, store_change::notes}) {
    a.remoting.announce(about);
  }
  wires.run();
  CHECK(b.changes == std::vector{store_change::notes, store_change::roster});
  CHECK(a.changes.empty());

  wires.cut("a", "b");
  b.remoting.announce(store_change::notes);
  wires.advance(1s);
  wires.mend("a", "b");
  wires.advance(1s);
  b.remoting.announce(store_change::leases);
  wires.run();
  CHECK(a.changes == std::vector{store_change::leases});
}

TEST_CASE_METHOD(cluster_fixture, "a frozen peer's question is given up, and a thawed one answers again") {
  std::vector<executor_answer> answers;
  const auto ask_b = [&] {
    a.remoting.ask_builtin("b", {.kind = question_kind::log, .from_line = 4},
                           [&](executor_answer given) { answers.push_back(std::move(given)); });
  };
  wires.stall("a", "b");
  ask_b();
  wires.advance(2s);
  CHECK(answers.empty());
  wires.advance(3s);
  wires.mend("a", "b");
  wires.advance(1s);
  ask_b();
  wires.run();
  REQUIRE(answers.size() == 2);
  CHECK(answers[0].kind == answer_kind::silent);
  CHECK(answers[1].text == "a line from b");
  CHECK(answers[1].next_line == 5);
}

TEST_CASE_METHOD(cluster_fixture, "an executor learns of the other node, and idle sessions last") {
  REQUIRE(b.registrations.size() == 1);
  CHECK(b.registrations[0].group == "app");
  CHECK(b.registrations[0].address == "tickring://worker");
  wires.advance(45s);
  CHECK(b.registrations.size() == 3);
  send_from(b, fire(1));
  CHECK(b.reports[1].status == delivery_status::accepted);
  CHECK(result_at(b, 1).kind == result_kind::succeeded);
  CHECK(a.results.count(1) == 0);
}

TEST_CASE_METHOD(cluster_fixture, "only what is released starts, less what was withdrawn or has expired") {
  auto late = fire(3);
  late.send_by = wires.now().steady + 100ms;
  a.link->stage({fire(1), fire(2), late});
  a.link->release(second - 1s);
  wires.advance(200ms);
  CHECK_FALSE(runner->has_uncommitted_runs());
  a.link->withdraw({2});
  a.link->release(second);
  result_at(a, 1);
  CHECK(a.reports[2].status == delivery_status::withdrawn);
  CHECK(a.reports[3].status == delivery_status::expired);
  CHECK(recall_from(a, 2).memory == dispatch_memory::never_started);
  CHECK(recall_from(a, 3).memory == dispatch_memory::never_started);
  CHECK(calls == 1);
}

TEST_CASE_METHOD(cluster_fixture, "a job crosses the wire again when its revision changes") {
  for (const int revision : {1, 2}) {
    auto next = fire(revision);
    next.job = std::make_shared<job>(job{
        7, revision, 1, {.name = "j", .action = handler_action{"work"}, .param = std::to_string(revision)}});
    send_from(a, next);
    CHECK(result_at(a, revision).message == std::to_string(revision));
  }
}

TEST_CASE_METHOD(cluster_fixture, "a staged trigger outlasts a short cut, and is unreachable in a long one") {
  a.link->stage({fire(1)});
  wires.cut("a", "worker");
  a.link->release(second);
  wires.mend("a", "worker");
  wires.advance(500ms);
  CHECK(a.reports[1].status == delivery_status::accepted);

  wires.cut("a", "worker");
  send_from(a, fire(2));
  wires.advance(1200ms);
  CHECK(a.reports[2].status == delivery_status::unreachable);
  CHECK(recall_from(a, 2).kind == answer_kind::silent);
}

TEST_CASE_METHOD(cluster_fixture, "a release that is lost with its link is in doubt until it is recalled") {
  wires.stall("a", "worker");
  send_from(a, fire(1));
  wires.cut("a", "worker");
  CHECK(a.reports[1].status == delivery_status::silent);
  wires.mend("a", "worker");
  wires.advance(500ms);
  CHECK(recall_from(a, 1).memory == dispatch_memory::never_started);
  send_from(a, fire(1));
  result_at(a, 1);
  CHECK(calls == 1);
}

TEST_CASE_METHOD(cluster_fixture,
                 "once another node has heard 'never started', the delayed copy does not start") {
  wires.stall("a", "worker");
  send_from(a, fire(1));
  CHECK(recall_from(b, 1).memory == dispatch_memory::never_started);
  wires.mend("a", "worker");
  CHECK(a.reports[1].status == delivery_status::withdrawn);
  CHECK_FALSE(runner->has_uncommitted_runs());

  const auto& next_owner = GENERATE(true, false) ? a : b;
  send_from(next_owner, fire(1));
  result_at(next_owner, 1);
  CHECK(calls == 1);
}

TEST_CASE_METHOD(cluster_fixture, "a result goes to another node if its sender cannot store it") {
  a.store_works = false;
  send_from(a, fire(1));
  CHECK(result_at(b, 1).kind == result_kind::succeeded);
}

TEST_CASE_METHOD(cluster_fixture, "a handler's id and undelivered result outlast the executor's restart") {
  a.store_works = b.store_works = false;
  send_from(a, fire(1));
  REQUIRE(eventually([&] { return !runner->has_open_runs(); }));
  start_worker();
  CHECK(recall_from(b, 1).memory == dispatch_memory::active);
  a.store_works = true;
  CHECK(result_at(a, 1).kind == result_kind::succeeded);
  REQUIRE(eventually([&] { return !runner->has_uncommitted_runs(); }));

  start_worker();
  send_from(b, fire(1));
  CHECK(b.reports[1].status == delivery_status::accepted);
  CHECK_FALSE(runner->has_uncommitted_runs());
  CHECK(calls == 1);
}

TEST_CASE_METHOD(cluster_fixture, "an executor that is leaving says so to every node, and takes no more") {
  worker->leave();
  CHECK(worker->is_leaving());
  send_from(a, fire(1));
  CHECK(a.reports[1].status == delivery_status::unreachable);
  CHECK(a.registrations.back().leaving);
  CHECK(b.registrations.back().leaving);
  CHECK_FALSE(worker->is_leaving());
}

}  // namespace
}  // namespace tickring::testing
