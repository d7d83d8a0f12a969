#include "tests/actors/fixture.hpp"

namespace tickring::harness {
namespace {

/// A run of `j` that has ten seconds to go on one of two executors, when a second run comes.
struct two_runs : fixture {
  run_id first = 0;
  run_id second = 0;

  void collide(const std::string& policy) {
    const std::string source = GENERATE("schedule", "hand", "parent");
    const bool restarts = GENERATE(false, true);
    CAPTURE(source, restarts);
    auto& b = add_executor("g", "http://b/");
    a.script.handler = b.script.handler = [](const trigger& each) {
      return handling{.takes = each.job->spec.name == "j" ? 10s : 0s};
    };
    set_job("", "parent");
    set_job(fmt::format("overlap: {}, after: [parent], {}", policy,
                        source == "schedule" ? "at: 2030-01-07T00:00:03Z" : ""));
    first = run_now();
    if (restarts) {
      crash_for(100ms);
    }
    run_until(at(3));
    if (source != "schedule") {
      run_by_hand(source == "hand" ? "j" : "parent");
    }
    run_for(500ms);
    second = runs("j").at(1).id;
  }
};

}  // namespace

TEST_CASE_METHOD(two_runs, "`queue` starts a run when the one before has ended") {
  collide("queue");
  CHECK(state_of(second) == run_state::queued);
  CHECK_THAT(run_with_id(second).reason.text, Contains(std::to_string(first)));
  run_until(at(21));
  CHECK(start_seconds() == times{0, 10});
  CHECK(states() == "succeeded succeeded");
}

TEST_CASE_METHOD(two_runs, "`skip` names the run that was in the way") {
  collide("skip");
  CHECK_THAT(run_with_id(second).reason.text, Contains(std::to_string(first)));
  run_until(at(21));
  CHECK(states() == "succeeded skipped");
  CHECK(started().size() == 1);
}

TEST_CASE_METHOD(two_runs, "`replace` ends the old run before the new one starts") {
  collide("replace");
  CHECK_THAT(run_with_id(first).reason.text, Contains(fmt::format("replaced by run {}", second)));
  run_until(at(21));
  CHECK(states() == "cancelled succeeded");
  const auto seen = executions("j");
  CHECK(seen.at(0).state == execution_state::killed);
  CHECK(seen.at(0).ended->steady < seen.at(1).started->steady);
}

TEST_CASE_METHOD(two_runs, "`allow` lets runs overlap") {
  collide("allow");
  CHECK(states() == "running running");
  CHECK(executions("j").size() == 2);
}

TEST_CASE_METHOD(fixture, "a queue is bounded, records its overflow, and survives a restart") {
  a.handles({{.takes = 20s}, {}});
  set_job("cron: '1-4 0 0 * * ?', queue_limit: 2");
  run_until(at(4) + 100ms);
  CHECK(states() == "running queued queued skipped");
  CHECK_THAT(runs("j").back().reason.text, Contains("queue_limit"));
  crash_for(10s);
  run_for(11s);
  CHECK(states() == "succeeded succeeded succeeded skipped");
}

TEST_CASE_METHOD(fixture, "a fire that had to queue is no misfire, however long it waits") {
  a.handles({{.takes = 25s}, {}});
  set_job("every: 10s");
  run_until(at(41));
  CHECK(started() == times{10, 20, 30, 40});
  CHECK(start_seconds() == times{10, 35, 35, 40});
}

TEST_CASE_METHOD(fixture, "a run that ends just before the next is due is not in its way") {
  a.handles({{.takes = 950ms}});
  set_job("every: 1s, overlap: skip");
  run_until(at(5) + 100ms);
  CHECK(started() == each_second(1, 5));
}

TEST_CASE_METHOD(fixture, "overlap may be left to the executor's block strategy") {
  const auto [policy, expected] = GENERATE(table<std::string, std::string>({
      {"executor_queue", "succeeded succeeded"},
      {"executor_skip", "succeeded skipped"},
      {"executor_replace", "failed succeeded"},
  }));
  a.handles({{.takes = 5s}});
  set_job("overlap: " + policy);
  run_now();
  run_now();
  CHECK(executions().size() == 2);
  run_for(11s);
  CHECK(states() == expected);
}

TEST_CASE_METHOD(fixture, "a job does not stall for a callback that its executor resends only after 30 s") {
  a.handles({{.result = result_fate::first_try_fails}, {}});
  set_job("every: 2s");
  run_until(at(8) + 100ms);
  CHECK(start_seconds() == times{2, 4, 6, 8});
  CHECK(run_due(2).state == run_state::unknown);
  run_until(at(33));
  CHECK(run_due(2).state == run_state::succeeded);
}

TEST_CASE_METHOD(fixture, "a replaced run is not retried") {
  a.handles({{.takes = 1h}, {}});
  set_job("overlap: replace, retry: {count: 3, delay: 1s}");
  run_now();
  run_now();
  run_for(10s);
  CHECK(states() == "cancelled succeeded");
  CHECK(executions().size() == 2);
}

}  // namespace tickring::harness
