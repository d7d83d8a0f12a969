#include "actors/tracker/group_slots.hpp"

#include <catch2/catch.hpp>

#include "actors/tracker/run_table.hpp"

namespace tickring {
namespace {

struct limited_run {
  run_table table;
  group_slots slots;
  open_run& entry = *table.add({job_with_limit(true), run{.id = 7, .dispatches = {dispatch{}}}});

  static job_ptr job_with_limit(bool limited) {
    job target{.id = 1};
    target.limited = limited;
    return std::make_shared<const job>(target);
  }

  void let_through() {
    table.apply({entry, 0}, dispatch_event::came_due);
    table.apply({entry, 0}, dispatch_event::let_through);
  }

  std::vector<slot_state> told_to_store() {
    std::vector<slot_state> states;
    for (const auto& change : slots.take_changes()) {
      states.push_back(change.claim.state);
    }
    return states;
  }
};

}  // namespace

TEST_CASE_METHOD(limited_run, "a run asks for a slot once, and starts when it is granted") {
  CHECK_FALSE(slots.admit(entry));
  CHECK_FALSE(slots.admit(entry));
  CHECK(told_to_store() == std::vector{slot_state::asked});
  CHECK(group_slots::take_grant(entry, entry.slot.ticket));
  CHECK(slots.admit(entry));
  CHECK_FALSE(slots.has_changes());
}

TEST_CASE_METHOD(limited_run, "the grant for an earlier asking counts for nothing") {
  slots.admit(entry);
  const auto earlier = entry.slot.ticket;
  slots.review(entry);
  slots.admit(entry);
  CHECK(told_to_store() == std::vector{slot_state::asked, slot_state::none, slot_state::asked});
  CHECK_FALSE(group_slots::take_grant(entry, earlier));
  CHECK_FALSE(slots.admit(entry));
}

TEST_CASE_METHOD(limited_run,
                 "a run that is under way when its group gets a limit takes a slot, and keeps it") {
  entry.job = job_with_limit(false);
  CHECK(slots.admit(entry));
  let_through();
  entry.job = job_with_limit(true);
  slots.review(entry);
  slots.release_if_idle(entry);
  CHECK(told_to_store() == std::vector{slot_state::held});
}

}  // namespace tickring
