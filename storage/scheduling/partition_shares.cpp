#include "storage/scheduling/partition_shares.hpp"

#include <algorithm>

#include "storage/schema.hpp"

namespace tickring::storage {
namespace {

/// A node's own partition is its while it can work. Otherwise the oldest node looks after it.
const node_record* keeper_of(const lease_row& lease, const std::vector<node_record>& nodes,
                             const std::vector<const node_record*>& active) {
  const auto home = std::ranges::find(nodes, lease.home, &node_record::name);
  if (home != nodes.end()) {
    const bool drains_it = home->role == node_role::leaving && lease.bound && lease.holder == home->epoch;
    if (home->role == node_role::active || drains_it) {
      return &*home;
    }
  }
  return active.empty() ? nullptr : active.front();
}

std::ptrdiff_t share_of(const node_record& self, const std::vector<const node_record*>& active) {
  const auto rank = std::ranges::find(active, self.epoch, &node_record::epoch) - active.begin();
  const auto count = std::ssize(active);
  return rank == count ? 0 : (partition_count / count) + (rank < partition_count % count ? 1 : 0);
}

}  // namespace

share_changes plan_shares(const std::vector<node_record>& nodes, const std::vector<lease_row>& leases,
                          const node_record& self) {
  std::vector<const node_record*> active;
  for (const auto& node : nodes) {
    if (node.role == node_role::active) {
      active.push_back(&node);
    }
  }
  // The last node to leave drains its ring itself.
  if (active.empty() && self.role == node_role::leaving) {
    return {};
  }
  auto room = share_of(self, active) - std::ranges::count_if(leases, [&self](const lease_row& lease) {
                return lease.home.empty() && lease.holder == self.epoch;
              });
  share_changes changes;
  for (const auto& lease : leases) {
    const bool held = lease.holder == self.epoch;
    bool wanted = held ? room >= 0 : room > 0;
    if (!lease.home.empty()) {
      const auto* keeper = keeper_of(lease, nodes, active);
      wanted = keeper != nullptr && keeper->epoch == self.epoch;
    }
    const int counts = lease.home.empty() ? 1 : 0;
    if (held && !wanted) {
      changes.to_give_up.push_back(lease.partition);
      room += counts;
    } else if (lease.holder == 0 && wanted) {
      changes.to_claim.push_back(lease.partition);
      room -= counts;
    }
  }
  return changes;
}

}  // namespace tickring::storage
