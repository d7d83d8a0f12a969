#pragma once

#include <map>
#include <string>
#include <utility>

#include "messages/model/job.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Chooses partitions, in the caller's transaction. Most jobs fall into the common ones, by id. In a cluster
/// a built-in job goes to a partition that belongs to one node, so that it does not wander between hosts.
class job_placement {
public:
  /// `this_node` gets the built-in jobs that name no node and have none yet.
  job_placement(database& db, std::string this_node) : db_(db), this_node_(std::move(this_node)) {}

  partition_id choose(const job& target);

private:
  partition_id partition_of_node(const std::string& node, bool bound);

  database& db_;
  std::string this_node_;
  std::map<std::pair<std::string, bool>, partition_id> known_;
};

/// Gives this node the built-in jobs that have none, as after a copy from SQLite.
void place_jobs_without_node(database& db, const std::string& this_node);

}  // namespace tickring::storage
