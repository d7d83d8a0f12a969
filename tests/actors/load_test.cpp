#include <algorithm>

#include "tests/actors/fixture.hpp"

namespace tickring::harness {
namespace {

/// Jobs `j0`, `j1` and so on, all due at second 10.
void add_jobs_due_together(fixture& bed, int count) {
  std::string document = "jobs:\n";
  for (int number = 0; number < count; ++number) {
    document += fmt::format("  - {{name: j{}, cron: '10 0 0 * * ?', group: g, handler: h}}\n", number);
  }
  bed.apply(document);
}

std::ptrdiff_t writes_of_state(const fixture& bed, run_state state) {
  std::ptrdiff_t count = 0;
  for (const auto& commit : bed.messages<msg::commit>(role::tracker, role::store)) {
    count += std::ranges::count(commit.batch->runs, state, &run::state);
  }
  return count;
}

}  // namespace

TEST_CASE_METHOD(fixture, "results wait for a burst to go out, and are committed after it") {
  add_jobs_due_together(*this, 600);

  run_until(at(10) + 5ms);
  CHECK(executions("j0").at(0).state == execution_state::succeeded);
  CHECK(writes_of_state(*this, run_state::succeeded) == 0);
  run_until(at(10) + 30ms);
  CHECK(writes_of_state(*this, run_state::succeeded) == 600);
}

TEST_CASE_METHOD(fixture, "while results flow, only the runs that outlast a second are written as running") {
  a.script.handler = [](const trigger& what) {
    const auto number = std::stoi(what.job->spec.name.substr(1));
    return handling{.takes = number == 0 ? 60s : 5ms + 10ms * number};
  };
  add_jobs_due_together(*this, 150);

  run_until(at(10) + 900ms);
  CHECK(states("j50") == "succeeded");
  CHECK(writes_of_state(*this, run_state::running) == 0);
  run_until(at(11) + 100ms);
  CHECK(states("j0") == "running");
  CHECK(writes_of_state(*this, run_state::running) <= 51);
}

TEST_CASE_METHOD(fixture, "a run that ends in the burst keeps its true start, and leaves no empty commit") {
  a.handles({{.takes = 3ms}});
  add_jobs_due_together(*this, 600);

  run_until(at(10) + 900ms);
  const auto commits = messages<msg::commit>(role::tracker, role::store);
  CHECK(std::ranges::none_of(
      commits, [](const auto& commit) { return commit.batch->at > at(10) && commit.batch->runs.empty(); }));
  const auto ended = runs("j0").front();
  CHECK(*ended.ended_at - *ended.started_at >= 3ms);
}

TEST_CASE_METHOD(fixture, "with no results to share a write, an acceptance is stored at once") {
  a.handles({{.takes = 60s}});
  add_jobs_due_together(*this, 1);

  run_until(at(10) + 50ms);
  CHECK(states("j0") == "running");
}

}  // namespace tickring::harness
