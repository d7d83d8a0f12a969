#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "messages/model/job.hpp"

namespace tickring {

enum class node_phase { starting, scheduling, draining, stopped };
constexpr std::array<std::string_view, 4> names_of(node_phase /*tag*/) {
  return {"starting", "scheduling", "draining", "stopped"};
}

/// Whether a node wants partitions.
enum class node_role {
  active,
  leaving,
  aside,  ///< Its clock is too far from the database's.
};
constexpr std::array<std::string_view, 3> names_of(node_role /*tag*/) {
  return {"active", "leaving", "aside"};
}

/// One run of one server on the store.
struct node_record {
  std::int64_t epoch = 0;
  std::string name;
  std::string address;  ///< `HOST:PORT` of its remoting; empty if it has none.
  node_role role = node_role::active;
  instant expires_at{};  ///< By the database's clock.
  duration tick_lag{};
  std::vector<partition_id> partitions;

  bool operator==(const node_record&) const = default;
};

/// What has changed in the store. A node that misses the announcement finds the change at its next look.
enum class store_change {
  notes,   ///< A job changed, or there is a run or a result for a partition's owner.
  leases,  ///< A node came, or gave up partitions.
  roster,  ///< Groups, tokens, secrets or executors.
};

}  // namespace tickring
