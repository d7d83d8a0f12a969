#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "messages/model/cluster.hpp"

namespace tickring::storage {

struct lease_row {
  partition_id partition = 0;
  std::int64_t holder = 0;  ///< A node's epoch, or 0.
  std::string home;         ///< Set for a node's own partitions, which hold built-in jobs.
  bool bound = false;       ///< Its jobs run at home or not at all.
};

struct share_changes {
  std::vector<partition_id> to_claim;
  std::vector<partition_id> to_give_up;
};

/// What one node should do for all to end up with equal shares. Each works this out alone from the same rows,
/// and the database settles any race. `nodes` is in order of epoch.
share_changes plan_shares(const std::vector<node_record>& nodes, const std::vector<lease_row>& leases,
                          const node_record& self);

}  // namespace tickring::storage
