#pragma once

#include <set>
#include <vector>

#include "messages/model/job.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

struct relinked_job {
  job_id id = 0;
  const job_spec* spec = nullptr;  ///< Null for one that is deleted.
};

/// Rewrites the links to the parents of these jobs, whose own rows are written already, and checks the graph
/// around them. Returns the jobs that gained their first child or lost their last. Throws as `change_jobs`
/// does.
std::set<job_id> relink_jobs(database& db, const std::vector<relinked_job>& jobs);

}  // namespace tickring::storage
