#include "tests/actors/fixture.hpp"

namespace tickring::harness {

TEST_CASE_METHOD(fixture, "a pause withdraws what the ring holds, and resuming causes no misfire") {
  set_job("every: 1s");
  run_until(at(2) + GENERATE(500ms, 950ms));
  pause("j");
  settle();
  CHECK(store().select_value<int>("SELECT COUNT(*) FROM notes") == 0);
  run_until(at(60) + 500ms);
  resume("j");
  run_until(at(62) + 100ms);

  CHECK(started() == times{1, 2, 61, 62});
  CHECK_THAT(states(), !Contains("missed") && !Contains("planned"));
}

TEST_CASE_METHOD(fixture, "a pause and a resume inside the window lose no later fire") {
  set_job("every: 1s");
  run_until(at(2) + 500ms);
  pause("j");
  run_for(GENERATE(0ms, 100ms));
  resume("j");
  run_until(at(10) + 100ms);
  CHECK(start_seconds() == each_second(1, 10));
}

TEST_CASE_METHOD(fixture, "a pause cancels queued fires and retries, but not what runs or is run by hand") {
  a.handles({{.succeeds = false}, {.takes = 10s}, {}});
  set_job("", "other");
  SECTION("a retry") {
    set_job("every: 2s, retry: 3");
    run_until(at(4) + 500ms);
    pause("j");
    run_for(1min);
    CHECK(states() == "cancelled cancelled");
    CHECK(started() == times{2});
  }
  SECTION("a running run") {
    set_job("every: 2s");
    run_until(at(6) + 500ms);
    pause("j");
    run_now();
    run_for(1min);
    CHECK(states() == "failed succeeded cancelled succeeded");
  }
}

TEST_CASE_METHOD(fixture, "applying a document leaves a pause alone") {
  set_job("every: 1s, paused: true");
  set_job("every: 1s, param: other");
  run_for(10s);
  CHECK(runs("j").empty());
}

TEST_CASE_METHOD(fixture, "a new schedule replaces the old one inside the window") {
  set_job("every: 1s");
  run_until(at(2) + 500ms);
  set_job("every: 3s");
  run_until(at(12));
  CHECK(started() == times{1, 2, 5, 8, 11});
  CHECK(states() == "succeeded succeeded succeeded succeeded succeeded");
}

TEST_CASE_METHOD(fixture, "a new parameter reaches the runs that were planned already") {
  set_job("every: 1s, param: old");
  run_until(at(2) + 500ms);
  set_job("every: 1s, param: new");
  run_until(at(4) + 100ms);
  CHECK(start_seconds() == each_second(1, 4));
  CHECK(executions().at(1).job->spec.param == "old");
  CHECK(executions().at(2).job->spec.param == "new");
}

TEST_CASE_METHOD(fixture, "a mark does not hold for a job that has changed since it was read") {
  set_job("every: 10s");
  expect<msg::route>(role::tracker, role::fast_pool);
  node().stall(role::schedule, 500ms);
  pause("j");
  CHECK_FALSE(expect<commit_receipt>(role::store, role::tracker).marks.at(0).holds);
  run_for(20s);
  CHECK(executions().empty());
}

TEST_CASE_METHOD(fixture, "a deleted job fires no more, and its running run finishes") {
  a.handles({{.takes = 10s}});
  set_job("every: 1s");
  run_until(at(2) + 500ms);
  remove("j");
  run_for(1min);
  CHECK(states() == "succeeded cancelled");
  CHECK(started() == times{1});
}

TEST_CASE_METHOD(fixture, "a change made while the server is down is in force when it starts") {
  set_job("every: 1s");
  run_until(at(2) + 500ms);
  node().crash();
  set_job("every: 3s");
  node().start();
  run_until(at(9));
  CHECK(started() == times{1, 2, 5, 8});
}

TEST_CASE_METHOD(fixture, "`after` starts a child when its parent has succeeded, and only then") {
  a.handles({{.succeeds = false}, {}});
  set_job("every: 10s");
  set_job("after: [j], at: 2030-01-07T00:00:15Z", "child");
  run_until(at(21));

  CHECK(start_seconds("child") == times{15, 20});
  CHECK(run_due(20, "child").source == run_source::parent);
  CHECK(run_due(20, "child").root == run_due(20).id);
}

TEST_CASE_METHOD(fixture, "a join starts once, when all parents have succeeded; `after_any` for each") {
  const bool right_succeeds = GENERATE(true, false);
  a.script.handler = [right_succeeds](const trigger& each) {
    return each.job->spec.name == "right" ? handling{5s, right_succeeds} : handling{};
  };
  set_job("");
  set_job("after: [j]", "left");
  set_job("after: [j]", "right");
  set_job("after: [left, right]", "join");
  set_job("after_any: [left, right]", "any");
  run_now();
  crash_for(1s);
  run_for(10s);

  CHECK(start_seconds("join") == (right_succeeds ? times{5} : times{}));
  CHECK(start_seconds("any") == (right_succeeds ? times{0, 5} : times{0}));
}

TEST_CASE_METHOD(fixture, "a child that is added while its parent runs is started by that run") {
  a.handles({{.takes = 5s}, {}});
  set_job("");
  run_now();
  set_job("after: [j]", "child");
  run_for(6s);
  CHECK(states("child") == "succeeded");
}

TEST_CASE_METHOD(fixture, "a cycle is refused, and changes nothing") {
  set_job("");
  set_job("after: [j]", "child");
  CHECK_THROWS_WITH(set_job("after_any: [child]"), Contains("cycle"));
  CHECK(job("j").spec.after_any.empty());
}

TEST_CASE_METHOD(fixture, "`glueUpdatetime` changes with the script and with nothing else") {
  const auto run_with = [this](const std::string& keys) {
    apply(fmt::format("jobs: [{{name: j, group: g, {}}}]", keys));
    run_now();
    return executions().back().job->script_changed_at;
  };
  const auto first = run_with("script: one");
  CHECK(run_with("script: one, param: other, timeout: 1m") == first);
  const auto second = run_with("script: two");
  CHECK(second > first);
  step_clock(-1h);
  CHECK(run_with("script: {language: python, source: two}") > second);
}

TEST_CASE_METHOD(fixture, "the last thirty versions of a script are kept") {
  for (int version = 10; version < 45; ++version) {
    apply(fmt::format("jobs: [{{name: j, group: g, script: v{}}}]", version));
  }
  CHECK(store().select_value<int>("SELECT COUNT(*) FROM script_versions") == 30);
  CHECK(store().select_value<std::string>("SELECT MIN(source) FROM script_versions") == "v15");
}

TEST_CASE_METHOD(fixture, "a missed range leaves out the due times that have a record, and loses no other") {
  set_job("every: 1s");
  run_until(at(2) + 500ms);
  cancel(run_due(3).id);
  cancel(run_due(6).id);
  settle();
  pause("j");
  settle();
  node().crash();
  resume("j");
  run_until(at(25) + 500ms);
  if (GENERATE(false, true)) {
    pause("j");
  }
  node().start();
  settle();

  CHECK(run_due(4).missed_count == 2);
  CHECK(run_due(4).missed_until == at(5));
  CHECK(run_due(7).missed_count >= 14);
}

TEST_CASE_METHOD(fixture, "a `delay` job goes on although its next due time has a record already") {
  set_job("delay: 3s");
  settle();
  cancel(run_due(3).id);
  settle();
  pause("j");
  settle();
  resume("j");
  run_until(at(9));
  CHECK(started() == times{4, 8});
}

TEST_CASE_METHOD(fixture, "a marked run stands for its due time in a new schedule, even across a restart") {
  set_job("every: 1s");
  run_until(at(2) + 950ms);
  set_job("cron: '* * * * * ?'");
  settle();
  node().halt();
  run_for(1s);
  node().start();
  run_until(at(5) + 100ms);
  CHECK(started() == each_second(1, 5));
}

TEST_CASE_METHOD(fixture, "a job that is deleted while the clock is behind is not planned again") {
  set_job("every: 10s");
  run_until(at(20) - 50ms);
  node().crash();
  step_clock(-10min);
  node().start();
  run_for(300ms);
  remove("j");
  run_for(5s);
  step_clock(10min);
  run_for(3min);

  CHECK(store().select_value<due_time>("SELECT MAX(due_at) FROM runs") == at(20));
}

}  // namespace tickring::harness
