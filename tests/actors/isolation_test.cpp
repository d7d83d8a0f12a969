// What is slow or broken in one place holds up nothing else.

#include "tests/actors/fixture.hpp"

namespace tickring::harness {
namespace {

struct isolating : fixture {
  /// The latest that any of the job's triggers went out.
  time_span worst_lateness(const std::string& name) const {
    time_span worst{};
    for (const auto& each : executions(name)) {
      worst = std::max<time_span>(worst, each.released.wall - each.due_at);
    }
    return worst;
  }

  /// Leaves a note as an API call does, and counts the answer when it comes.
  void cancel_and_wait(run_id id, int& in_force, int& given_up) {
    stored_changes changes;
    const storage::note request{
        .kind = storage::note_kind::cancel, .job = run_with_id(id).job, .subject = id, .detail = "tester"};
    store().write([&] { changes.notes = storage::leave_notes(store(), {request}); });
    node().await_changes(changes, [&](bool acted_on) { ++(acted_on ? in_force : given_up); });
  }
};

}  // namespace

TEST_CASE_METHOD(isolating, "a broadcast to executors that cut their connections delays no other group") {
  constexpr int executors = 300;
  int searches = 0;
  // As long as a search takes among 200,000 runs.
  node().store.query_takes = [&searches](std::string_view sql) -> time_span {
    const bool searches_history = sql.find("ORDER BY due_at DESC") != std::string_view::npos;
    searches += searches_history ? 1 : 0;
    return searches_history ? 1500ms : 0ms;
  };
  for (int number = 0; number < executors; ++number) {
    add_executor("broken", fmt::format("http://broken-{}/", number), {.network = [](const trigger& /*any*/) {
                   return trigger_fate::request_cut_off;
                 }});
  }
  apply("jobs: [{name: wide, at: 2030-01-07T00:00:02Z, group: broken, handler: h, route: broadcast}]");
  set_job("every: 1s");
  run_until(at(8) + 500ms);

  CHECK(started() == each_second(1, 8));
  CHECK(worst_lateness("j") < 5ms);
  CHECK(messages<msg::find_earlier_run>(role::proxy, role::history_reader).size() == executors);
  // The latest runs, and then all the recent ones, once for all the executors.
  CHECK(searches == 2);
  CHECK(runs("wide").front().state == run_state::unknown);
}

TEST_CASE_METHOD(isolating, "a long search does not hold up the restart of the actors") {
  set_job("every: 1s");
  run_until(at(2) + 200ms);
  node().stall(role::history_reader, 1min);
  node().kill(role::tracker);
  run_until(at(6) + 500ms);
  CHECK(started() == each_second(1, 6));
}

TEST_CASE_METHOD(isolating, "cancels that wait for a hung executor keep nobody else waiting") {
  constexpr int cancels = 40;
  node().handler_takes[role::tracker] = 100us;
  node().store.query_takes = [](std::string_view /*any*/) {
    return 200us;
  };
  auto& hung = add_executor("hung", "http://hung/");
  hung.handles({{.takes = 1h}});
  apply("jobs: [{name: stuck, group: hung, handler: h, overlap: allow}]");
  set_job("every: 1s");
  a.handles({{.takes = 1h}, {}});
  set_job("", "other");
  const auto other = run_now("other");
  std::vector<run_id> stuck;
  std::generate_n(std::back_inserter(stuck), cancels, [this] { return run_by_hand("stuck"); });
  run_until(at(1) + 200ms);
  hung.hang(2s);

  int in_force = 0;
  int given_up = 0;
  for (const auto id : stuck) {
    cancel_and_wait(id, in_force, given_up);
  }
  run_for(200ms);
  CHECK(in_force == 0);
  cancel_and_wait(other, in_force, given_up);
  run_for(50ms);
  CHECK(in_force == 1);
  CHECK(state_of(other) == run_state::cancelled);

  run_until(at(4) + 500ms);
  CHECK(in_force == cancels + 1);
  CHECK(given_up == 0);
  CHECK(started() == each_second(1, 4));
  CHECK(worst_lateness("j") < 5ms);
}

TEST_CASE_METHOD(isolating, "a wait outlasts a restart of the actors, and fails only when its time is over") {
  a.handles({{.takes = 1h}});
  set_job("overlap: allow");
  const auto first = run_now();
  int in_force = 0;
  int given_up = 0;
  node().kill(role::tracker);
  cancel_and_wait(first, in_force, given_up);
  run_for(1s);
  CHECK(in_force == 1);

  const auto second = run_now();
  node().stall(role::schedule, 1min);
  cancel_and_wait(second, in_force, given_up);
  run_for(7900ms);
  CHECK(given_up == 0);
  run_for(200ms);
  CHECK(given_up == 1);
}

TEST_CASE_METHOD(isolating, "an executor that comes or goes is one small message to each actor") {
  for (int number = 0; number < 50; ++number) {
    add_executor("g", fmt::format("http://old-{}/", number));
  }
  const auto changes_before = messages<msg::roster_changed>(role::registry, role::tracker).size();
  const auto reads_before = messages<msg::read_roster>(role::registry, role::reader).size();
  add_executor("g", "http://new/").leave();
  settle();

  const auto changes = messages<msg::roster_changed>(role::registry, role::tracker);
  REQUIRE(changes.size() == changes_before + 2);
  CHECK(changes.back().change->groups.empty());
  CHECK(changes.back().change->executors.size() == 1);
  CHECK(messages<msg::read_roster>(role::registry, role::reader).size() == reads_before);
}

}  // namespace tickring::harness
