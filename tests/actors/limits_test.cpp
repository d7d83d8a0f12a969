#include "storage/flows/backfills.hpp"
#include "tests/actors/fixture.hpp"

namespace tickring::harness {
namespace {

/// Each run takes two seconds.
struct slow_group : fixture {
  explicit slow_group(const testbed_options& options = {}) : fixture(options) {
    a.handles({{.takes = 2s}});
  }

  void set_limit(int limit) {
    apply(limit == 0 ? "groups: [{name: g}]" : fmt::format("groups: [{{name: g, max_running: {}}}]", limit));
  }

  std::string start_order() const {
    std::string names;
    for (const auto& each : executions()) {
      names += each.job->spec.name;
    }
    return names;
  }

  std::ptrdiff_t most_at_once() const {
    std::ptrdiff_t most = 0;
    for (const auto& each : executions()) {
      most = std::max(most, std::ranges::count_if(executions(), [&](const execution& other) {
                        return other.arrived.steady <= each.arrived.steady &&
                               (!other.ended || other.ended->steady > each.arrived.steady);
                      }));
    }
    return most;
  }

  std::int64_t backfill(std::int64_t from, std::int64_t to, int concurrency, bool redo = false) {
    auto plan = storage::plan_backfill(store(), job("j"), "UTC", at(from), at(to), redo);
    plan.summary.concurrency = concurrency;
    std::int64_t id = 0;
    change_store([&](storage::database& db) { id = storage::start_backfill(db, plan, now().wall); });
    return id;
  }

  tickring::backfill progress(std::int64_t id) {
    return storage::find_backfill(store(), id).value();
  }
};

}  // namespace

TEST_CASE_METHOD(slow_group,
                 "a group's limit serves the highest priority first, and shows the rest as queued") {
  set_limit(1);
  set_job("at: 2030-01-07T00:00:02Z, priority: -1", "c");
  set_job("at: 2030-01-07T00:00:02Z", "b");
  set_job("at: 2030-01-07T00:00:02Z, priority: 5", "a");
  run_until(at(3));
  CHECK(executions("a").at(0).released.wall - at(2) < 5ms);
  CHECK(states("c") == "queued");
  CHECK_THAT(run_due(2, "c").reason.text, Contains("max_running"));
  if (GENERATE(false, true)) {
    crash_for(8s);
  }
  run_until(at(40));
  CHECK(start_order() == "abc");
  CHECK(most_at_once() == 1);
  CHECK(store().select_value<int>("SELECT COUNT(*) FROM slots") == 0);
}

TEST_CASE("a group's limit holds across nodes") {
  slow_group bed({.nodes = 3});
  bed.run_for(5s);
  bed.set_limit(2);
  for (int index = 0; index < 8; ++index) {
    bed.set_job("at: 2030-01-07T00:00:08Z", fmt::format("job{}", index));
  }
  bed.run_until(at(11));
  bed.node(1).crash();
  bed.run_until(at(40));
  std::set<std::size_t> senders;
  for (const auto& each : bed.executions()) {
    senders.insert(each.node);
  }
  CHECK(senders.size() > 1);
  CHECK(bed.executions().size() == 8);
  CHECK(bed.most_at_once() == 2);
}

TEST_CASE_METHOD(slow_group, "a new limit counts what is running, and a raised one lets more through") {
  for (const auto* name : {"a", "b", "c"}) {
    set_job("", name);
  }
  run_now("a");
  set_limit(1);
  run_now("b");
  run_now("c");
  CHECK(start_order() == "a");
  set_limit(2);
  run_for(100ms);
  CHECK(start_order() == "ab");
  set_limit(0);
  run_for(100ms);
  CHECK(start_order() == "abc");
}

TEST_CASE_METHOD(slow_group, "a run holds no slot once it is cancelled, or while it waits for a retry") {
  a.handles({{.takes = 1s, .succeeds = false}, {}});
  set_limit(1);
  set_job("retry: {count: 1, delay: 5s}", "a");
  set_job("priority: 1", "b");
  set_job("", "c");
  run_now("a");
  const auto unwanted = run_now("b");
  run_now("c");
  cancel(unwanted);
  run_until(at(10));
  CHECK(start_order() == "aca");
}

TEST_CASE_METHOD(slow_group, "a run does not keep a slot from an older one that it must wait for") {
  set_limit(1);
  set_job("", "a");
  set_job("");
  run_now("a");
  run_now();
  std::vector older{new_run(job("j"), run_source::manual, at(-5), at(0))};
  change_store([&](storage::database& db) { storage::add_runs(db, older); });
  run_for(100ms);
  CHECK(store().select_value<int>("SELECT COUNT(*) FROM slots") == 2);
  run_for(10s);
  CHECK(started() == times{-5, 0});
}

TEST_CASE_METHOD(slow_group, "the wait for a slot is bounded by `queue_limit`") {
  set_limit(1);
  a.handles({{.takes = 10s}});
  set_job("every: 1s, overlap: allow, queue_limit: 1");
  run_until(at(3) + 100ms);
  CHECK(states() == "running queued skipped");
}

TEST_CASE_METHOD(slow_group, "a backfill runs in order within its limit, and survives a crash") {
  add_executor("g", "http://b/").handles({{.takes = 2s}});
  set_job("every: 10s, paused: true");
  const auto id = backfill(-50, -1, 2);
  run_for(3s);
  if (GENERATE(false, true)) {
    crash_for(1s);
  }
  run_for(30s);
  auto due = started();
  std::ranges::sort(due);
  CHECK(due == times{-50, -40, -30, -20, -10});
  CHECK(std::ranges::is_sorted(runs("j"), {}, &run::id));
  CHECK(most_at_once() == 2);
  CHECK(progress(id).state == backfill_state::done);
  CHECK(progress(id).succeeded == 5);
}

TEST_CASE_METHOD(slow_group, "a backfill skips what succeeded unless told otherwise") {
  a.handles({{}, {.succeeds = false}, {}});
  set_job("every: 1s");
  run_until(at(3) + 500ms);
  pause("j");
  const bool redo = GENERATE(false, true);
  const auto id = backfill(0, 3, 1, redo);
  run_for(2s);
  CHECK(started() == (redo ? times{1, 2, 3, 0, 1, 2, 3} : times{1, 2, 3, 0, 2}));
  CHECK(progress(id).skipped == (redo ? 0 : 2));
}

TEST_CASE_METHOD(slow_group, "a backfill delays no live fire, even on a stock executor in a limited group") {
  a.script.handler = [](const trigger& each) {
    return each.due_at < origin ? handling{.takes = 3s, .succeeds = false} : handling{};
  };
  set_limit(2);
  set_job(fmt::format("every: 1s, breaker: {{failures: 1}}, overlap: {}",
                      GENERATE("queue", "skip", "replace", "executor_skip")));
  const auto id = backfill(-3, -1, 1);
  run_until(at(12) + 500ms);
  times live;
  for (const auto& each : executions("j")) {
    if (each.due_at > origin && each.started && each.started->wall - each.due_at < 10ms) {
      live.push_back((each.due_at - origin).count());
    }
  }
  CHECK(live == each_second(1, 12));
  CHECK(progress(id).failed == 3);
}

TEST_CASE_METHOD(slow_group, "a backfill keeps within its group's limit, and gives way to live runs") {
  const auto [limit, order] = GENERATE(table<int, std::string>({{1, "jabj"}, {2, "jabj"}, {3, "jjab"}}));
  set_limit(limit);
  set_job("every: 10s, paused: true");
  set_job("", "a");
  set_job("", "b");
  backfill(-20, -1, 2);
  run_for(500ms);
  run_now("a");
  run_now("b");
  run_for(10s);
  CHECK(start_order() == order);
  CHECK(most_at_once() == limit);
}

TEST_CASE_METHOD(slow_group, "a backfill counts a due time as under way until its whole flow has ended") {
  set_job("every: 10s, paused: true");
  set_job("after: j", "k");
  const auto id = backfill(-20, -1, 1);
  run_for(10s);
  CHECK(start_order() == "jkjk");
  CHECK(started("k") == times{-20, -10});
  CHECK(progress(id).succeeded == 2);
}

TEST_CASE_METHOD(slow_group, "a late failure starts no retry once its backfill has moved on") {
  a.handles({{.succeeds = false, .result = result_fate::lost}, {.takes = 1min}});
  set_job("every: 10s, paused: true, retry: {count: 1, delay: 1s}");
  const auto id = backfill(-20, -1, 1);
  run_until([&] { return progress(id).started == 2; }, 3min);
  REQUIRE(run_due(-20).state == run_state::unknown);
  node().report_results("", {{run_due(-20).id, result_kind::failed}}, [](auto /*outcome*/) {});
  run_for(2min);
  CHECK(started() == times{-20, -10});
  CHECK(states() == "failed succeeded");
  CHECK(progress(id).failed == 1);
}

TEST_CASE_METHOD(slow_group, "a backfill ends when it is cancelled, or its job is deleted") {
  set_job("every: 1s, paused: true");
  const auto id = backfill(-500, -1, 1);
  run_for(3s);
  if (GENERATE(false, true)) {
    remove("j");
  } else {
    change_store(
        [&](storage::database& db) { storage::cancel_backfill(db, progress(id), "tester", now().wall); });
  }
  run_for(10s);
  CHECK(started() == times{-500, -499});
  CHECK(progress(id).state == backfill_state::cancelled);
}

TEST_CASE_METHOD(slow_group, "a long backfill loses no due time between the rows that hold them") {
  a.handles({{}});
  set_job("every: 1s, paused: true");
  backfill(-450, -1, 70);
  run_for(5s);
  CHECK(started() == each_second(-450, -1));
}

}  // namespace tickring::harness
