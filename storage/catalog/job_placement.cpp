#include "storage/catalog/job_placement.hpp"

#include "storage/catalog/job_rows.hpp"
#include "storage/catalog/jobs.hpp"
#include "storage/schema.hpp"

namespace tickring::storage {

partition_id job_placement::choose(const job& target) {
  const auto common = target.id % partition_count;
  if (!db_.is_shared()) {
    // One node holds them all, and a job has no reason to move.
    return target.revision > 1 ? target.partition : common;
  }
  // An HTTP job can run anywhere, so another node stands in while its own is away.
  const bool bound = !target.spec.node.empty() || !std::holds_alternative<http_action>(target.spec.action);
  const auto& settled = target.node.empty() ? this_node_ : target.node;
  const auto& node = target.spec.node.empty() ? settled : target.spec.node;
  return target.group != builtin_group || node.empty() ? common : partition_of_node(node, bound);
}

partition_id job_placement::partition_of_node(const std::string& node, bool bound) {
  auto& partition = known_[{node, bound}];
  if (partition == 0) {
    partition = db_.select_value<partition_id>("SELECT partition_id FROM leases WHERE home = ? AND bound = ?",
                                               {node, bound})
                    .value_or(0);
  }
  if (partition == 0) {
    partition = *db_.select_value<partition_id>("SELECT MAX(partition_id) FROM leases") + 1;
    db_.execute("INSERT INTO leases (partition_id, home, bound) VALUES (?, ?, ?)", {partition, node, bound});
  }
  return partition;
}

void place_jobs_without_node(database& db, const std::string& this_node) {
  job_placement placement(db, this_node);
  row_batch moves;
  std::vector<job_id> moved;
  for (const auto& unplaced :
       load_jobs(db, "UTC", "WHERE jobs.group_id = ? AND live_name IS NOT NULL AND home_partition < ?",
                 {builtin_group, partition_count})) {
    moves.add(unplaced.id, placement.choose(unplaced));
    moved.push_back(unplaced.id);
  }
  db.update({"cursors", {"job_id", "home_partition"}}, moves);
  leave_notes(db, raise_revisions(db, moved));
}

}  // namespace tickring::storage
