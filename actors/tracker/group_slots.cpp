#include "actors/tracker/group_slots.hpp"

#include <algorithm>
#include <utility>

namespace tickring {

bool group_slots::admit(open_run& entry) {
  if (!entry.job->limited || entry.slot.state == slot_state::held) {
    return true;
  }
  if (entry.slot.state == slot_state::none) {
    claim(entry, slot_state::asked);
  }
  return false;
}

bool group_slots::take_grant(open_run& entry, std::int64_t ticket) {
  const bool is_current = entry.slot.state == slot_state::asked && entry.slot.ticket == ticket;
  if (is_current) {
    entry.slot.state = slot_state::held;
  }
  return is_current;
}

void group_slots::release(open_run& entry) {
  if (entry.slot.state != slot_state::none) {
    claim(entry, slot_state::none);
  }
}

void group_slots::release_if_idle(open_run& entry) {
  if (!entry.active()) {
    release(entry);
  }
}

void group_slots::count_if_under_way(open_run& entry) {
  if (entry.job->limited && entry.slot.state != slot_state::held && entry.active()) {
    claim(entry, slot_state::held);
  }
}

void group_slots::review(open_run& entry) {
  release_if_idle(entry);
  count_if_under_way(entry);
}

std::vector<slot_change> group_slots::take_changes() {
  return std::exchange(changes_, {});
}

void group_slots::claim(open_run& entry, slot_state state) {
  // From the clock, so that it differs from the tickets of the run's earlier owners too.
  last_ticket_ = std::max(last_ticket_ + 1, now_.time_since_epoch().count());
  entry.slot = {state, last_ticket_};
  const auto& target = *entry.job;
  changes_.push_back({.run = entry.record.id,
                      .job = target.id,
                      .group = target.group,
                      .priority = target.spec.priority,
                      .due_at = entry.record.due_at,
                      .backfills = entry.backfills(),
                      .claim = entry.slot});
}

}  // namespace tickring
