#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/model/executor.hpp"

namespace tickring {

enum class executor_health {
  healthy,
  unreachable,  ///< It failed a probe or refused a connection. Used only if no healthy one is left.
  unhealthy,    ///< Its health URL says so. Never used.
};
constexpr std::array<std::string_view, 3> names_of(executor_health /*tag*/) {
  return {"healthy", "unreachable", "unhealthy"};
}

struct executor_entry {
  std::string address;
  trigger_path path = trigger_path::run;
  executor_health health = executor_health::healthy;
  std::string health_detail;
  bool drained = false;
  /// It left, fell silent, or was taken off the group's list. It is asked only about its open runs.
  bool departed = false;
  std::optional<instant> seen_at;  ///< Its last heartbeat.

  bool operator==(const executor_entry&) const = default;
};

/// It is in its group, and nobody keeps work from it. Its health is another matter.
inline bool is_on_duty(const executor_entry& executor) {
  return !executor.departed && !executor.drained;
}

inline bool takes_work(const executor_entry& executor) {
  return is_on_duty(executor) && executor.health == executor_health::healthy;
}

struct roster_group {
  group_ptr access;
  std::vector<executor_entry> executors;  ///< A fixed list in its own order; registered ones sorted as text.

  const executor_entry* find(std::string_view address) const;

  /// Whether `token` may speak for this group.
  bool accepts(std::string_view token) const;
};

/// The groups and their executors at one moment.
struct roster {
  std::map<group_id, roster_group> groups;

  const roster_group* find(group_id id) const;
  const roster_group* find(std::string_view name) const;
};

using roster_ptr = std::shared_ptr<const roster>;

}  // namespace tickring
