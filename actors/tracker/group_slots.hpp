#pragma once

#include <cstdint>
#include <vector>

#include "actors/tracker/open_run.hpp"

namespace tickring {

/// The runs' side of their groups' `max_running`. The store keeps the queue and the count, and grants slots.
class group_slots {
public:
  void set_time(instant now) {
    now_ = now;
  }

  /// Whether its group's limit lets the run start. If not, it has asked for a slot and is to wait.
  bool admit(open_run& entry);

  /// Returns whether the grant answers what the run asked last. If so, it holds the slot.
  static bool take_grant(open_run& entry, std::int64_t ticket);

  void release(open_run& entry);

  /// A run that waits for anything else must not keep a slot: what it waits for may need that slot.
  void release_if_idle(open_run& entry);

  /// A run that was let through before its group had a limit counts against it from now on.
  void count_if_under_way(open_run& entry);

  /// The run's group, its priority or the limit may have changed, so one that waits asks again.
  void review(open_run& entry);

  bool has_changes() const {
    return !changes_.empty();
  }

  std::vector<slot_change> take_changes();

private:
  void claim(open_run& entry, slot_state state);

  instant now_{};
  std::int64_t last_ticket_ = 0;
  std::vector<slot_change> changes_;
};

}  // namespace tickring
