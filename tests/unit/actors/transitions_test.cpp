#include "actors/tracker/transitions.hpp"

#include <catch2/catch.hpp>
#include <set>

#include "actors/tracker/run_table.hpp"

namespace tickring {
namespace {

using namespace std::chrono_literals;

/// The phases that a dispatch can reach from `start`, by all events but those in `without`.
std::set<dispatch_phase> reachable(dispatch_phase start, const std::set<dispatch_event>& without = {}) {
  std::set reached{start};
  for (std::size_t round = 0; round < names_of(start).size(); ++round) {
    for (const auto& rule : transitions) {
      const bool applies =
          std::ranges::any_of(reached, [&](auto phase) { return rule.from.contains(phase); });
      if (applies && rule.to && !without.contains(rule.event)) {
        reached.insert(*rule.to);
      }
    }
  }
  return reached;
}

struct one_dispatch {
  run_table table;
  dispatch_ref each{add_run(), 0};

  open_run& add_run() {
    const auto target = std::make_shared<const job>(job{.id = 1});
    auto record = new_run(*target, run_source::schedule, {}, {});
    record.id = 7;
    auto& entry = *table.add({target, record});
    table.join_lane(entry);
    return entry;
  }

  void apply(std::initializer_list<dispatch_event> events) {
    for (const auto event : events) {
      table.apply(each, event);
    }
  }

  std::vector<run> saved_by(steady_time time) {
    group_commit batch;
    table.take_changes(batch, time);
    return batch.runs;
  }
};

}  // namespace

TEST_CASE("the table has one row for each event, in their order") {
  REQUIRE(transitions.size() == static_cast<std::size_t>(dispatch_event::amended) + 1);
  for (std::size_t index = 0; index < transitions.size(); ++index) {
    CHECK(static_cast<std::size_t>(transitions[index].event) == index);
  }
}

TEST_CASE("nothing is sent without a mark, sent again without being taken back, or opened once it is done") {
  CHECK(reachable(dispatch_phase::ahead).size() == names_of(dispatch_phase{}).size());
  CHECK_FALSE(reachable(dispatch_phase::ahead, {dispatch_event::marked}).contains(dispatch_phase::sending));
  CHECK(reachable(dispatch_phase::sending, {dispatch_event::taken_back, dispatch_event::turned_back}) ==
        std::set{dispatch_phase::sending, dispatch_phase::watched, dispatch_phase::done});
  CHECK(reachable(dispatch_phase::done) == std::set{dispatch_phase::done});
}

TEST_CASE("a transition that changes the state is saved") {
  for (const auto& rule : transitions) {
    CHECK((!rule.state || rule.save != saving::never));
  }
}

TEST_CASE_METHOD(one_dispatch, "an event that the phase does not allow is a broken invariant") {
  CHECK_THROWS_AS(apply({dispatch_event::accepted}), std::logic_error);
  CHECK(each.phase() == dispatch_phase::ahead);
}

TEST_CASE_METHOD(one_dispatch, "the way to the executor needs no write, and an acceptance can wait for one") {
  using enum dispatch_event;
  table.set_time(steady_time{10s});
  apply({came_due, let_through, routed, marked});
  CHECK_FALSE(table.has_changes());
  apply({accepted});
  CHECK(saved_by(steady_time{9s}).empty());

  SECTION("its time is up") {
    CHECK(saved_by(steady_time{10s}).at(0).state == run_state::running);
  }
  SECTION("the end shares its write") {
    each.record().state = run_state::succeeded;
    each.record().ended_at = instant{};
    apply({ended});
    CHECK(saved_by(steady_time{9s}).at(0).state == run_state::succeeded);
  }
  CHECK_FALSE(table.has_changes());
}

}  // namespace tickring
