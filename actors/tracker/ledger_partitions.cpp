#include "actors/tracker/run_ledger.hpp"

namespace tickring {
namespace {

using namespace std::chrono_literals;

/// A partition goes at a quiet moment. If none comes in this time, its starts are held back to make one.
constexpr duration quiet_moment_awaited_for = 2s;
/// Any later in the second, and the new owner might not have the next one's fires ready in time.
constexpr duration latest_hand_over_in_second = 500ms;

bool has_work_on_its_way(const job_lane& lane) {
  return lane.kills_under_way > 0 || std::ranges::any_of(lane.runs, [](const open_run* entry) {
           return entry->any_at(dispatch_phase::routing) || entry->any_at(dispatch_phase::marking) ||
                  entry->any_at(dispatch_phase::sending);
         });
}

}  // namespace

/// No other node could ask about it, or end it.
bool run_ledger::runs_in_this_process(const job_lane& lane) const {
  return std::ranges::any_of(lane.runs, [this](const open_run* entry) {
    return std::ranges::any_of(entry->record.dispatches,
                               [this](const auto& part) { return runs_in_process(part); });
  });
}

bool run_ledger::holds(const job& target) const {
  return held_.contains(target.partition);
}

void run_ledger::give_up(const std::vector<partition_id>& partitions) {
  auto before = std::exchange(leaving_, {});
  for (const auto partition : partitions) {
    if (held_.contains(partition)) {
      leaving_.emplace(partition, before.try_emplace(partition, now_.steady).first->second);
    }
  }
}

bool run_ledger::is_handing_over() const {
  return !leaving_.empty() || !moving_.empty();
}

void run_ledger::hand_over_what_is_quiet() {
  std::erase_if(moving_, [this](job_id job) {
    for (const auto* lane : table_.lanes_of(job)) {
      if (has_work_on_its_way(*lane) || runs_in_this_process(*lane)) {
        return false;
      }
    }
    pending_.moves.push_back({job, forget([job](job_id other, partition_id) { return other == job; })});
    return true;
  });
  if (leaving_.empty()) {
    return;
  }
  std::set<partition_id> quiet;
  const bool early_in_second = now_.wall - second_of(now_.wall) < latest_hand_over_in_second;
  for (const auto& [partition, since] : leaving_) {
    if (early_in_second || now_.steady - since > quiet_moment_awaited_for) {
      quiet.insert(partition);
    }
  }
  for (const auto* lane : table_.lanes()) {
    const auto leaving = leaving_.find(lane->partition);
    if (leaving != leaving_.end() && runs_in_this_process(*lane)) {
      // That may take long, and holding starts back would not hasten it.
      leaving->second = now_.steady;
      quiet.erase(lane->partition);
    } else if (leaving != leaving_.end() && has_work_on_its_way(*lane)) {
      quiet.erase(lane->partition);
    }
  }
  if (quiet.empty()) {
    return;
  }
  forget([&quiet](job_id, partition_id partition) { return quiet.contains(partition); });
  for (const auto partition : quiet) {
    held_.erase(partition);
    leaving_.erase(partition);
    pending_.released.push_back(partition);
  }
}

std::vector<run_id> run_ledger::forget(const job_filter& matches) {
  breakers_.save_changes(pending_.breakers);
  breakers_.forget(matches);
  return table_.forget(matches, pending_);
}

/// Another node is to start it: the one that it belongs on, or the one that its partition is going to.
bool run_ledger::is_for_another_node(const job& target) const {
  const auto leaving = leaving_.find(target.partition);
  return target.moving || is_bound_elsewhere(target) ||
         (leaving != leaving_.end() && now_.steady - leaving->second > quiet_moment_awaited_for);
}

bool run_ledger::is_bound_elsewhere(const job& target) const {
  return target.bound && target.node != settings_.node_name;
}

}  // namespace tickring
