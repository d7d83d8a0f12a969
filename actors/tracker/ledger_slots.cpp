// A group's `max_running`. The store keeps the queue and the count; here is each run's side of it.

#include <fmt/core.h>

#include "actors/tracker/run_ledger.hpp"

namespace tickring {

bool run_ledger::has_slot(open_run& entry, due_time start_at) {
  if (!entry.job->limited || entry.slot.state == slot_state::held) {
    return true;
  }
  if (entry.slot.state == slot_state::none) {
    claim_slot(entry, slot_state::asked);
  }
  if (now_.wall < start_at) {
    review_at(entry, start_at);
  } else {
    queue_for_slot(entry);
  }
  return false;
}

void run_ledger::queue_for_slot(open_run& entry) {
  const auto& group = entry.job->spec.group;
  if (entry.record.state == run_state::planned && !entry.backfills() &&
      (finds_queue_full(entry) || size() > settings_.max_open_runs / 2)) {
    return end_waiting(entry, run_state::skipped,
                       fmt::format("the group '{}' was at its `max_running`, and the queue was full", group));
  }
  auto& first = entry.record.dispatches.front();
  auto reason = fmt::format("waiting for a slot under the `max_running` of the group '{}'", group);
  if (entry.parts.front().at == dispatch_phase::waiting && first.reason != reason) {
    first.state = run_state::queued;
    first.reason = std::move(reason);
    table_.touch(entry);
  }
}

void run_ledger::claim_slot(open_run& entry, slot_state state) {
  // From the clock, so that it differs from the tickets of the run's earlier owners too.
  last_slot_ticket_ = std::max(last_slot_ticket_ + 1, now_.wall.time_since_epoch().count());
  entry.slot = {state, last_slot_ticket_};
  const auto& target = *entry.job;
  pending_.slots.push_back({.run = entry.record.id,
                            .job = target.id,
                            .group = target.group,
                            .priority = target.spec.priority,
                            .due_at = entry.record.due_at,
                            .backfills = entry.backfills(),
                            .claim = entry.slot});
}

void run_ledger::give_up_slot(open_run& entry) {
  if (entry.slot.state != slot_state::none) {
    claim_slot(entry, slot_state::none);
  }
}

/// A run that waits for anything else must not keep a slot: what it waits for may need that slot.
void run_ledger::give_up_slot_if_idle(open_run& entry) {
  if (!entry.active()) {
    give_up_slot(entry);
  }
}

/// It was let through before its group had a limit, and counts against it from now on.
void run_ledger::count_if_under_way(open_run& entry) {
  if (entry.job->limited && entry.slot.state != slot_state::held && entry.active()) {
    claim_slot(entry, slot_state::held);
  }
}

/// Its group, its priority or the limit may have changed, so one that waits asks again.
void run_ledger::review_slot(open_run& entry) {
  give_up_slot_if_idle(entry);
  count_if_under_way(entry);
}

void run_ledger::take_slot(const news::slot_granted& granted) {
  if (!held_.contains(granted.partition)) {
    return;
  }
  note_done(granted.note);
  auto* entry = table_.find(granted.run);
  if (entry != nullptr && entry->slot.state == slot_state::asked && entry->slot.ticket == granted.ticket) {
    entry->slot.state = slot_state::held;
    table_.lane_changed(*entry->lane);
  }
}

}  // namespace tickring
