#pragma once

#include <set>
#include <vector>

#include "messages/job.hpp"
#include "storage/catalog/job_graph.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// `clauses` is what follows `FROM job_edges`.
std::vector<job_edge> load_edges(database& db, std::string_view clauses = {});

/// Rewrites the links to the parents of these jobs, whose own rows are written already, and checks the whole
/// graph. Returns the jobs that gained their first child or lost their last. Throws as `change_jobs` does.
std::set<job_id> relink_jobs(database& db, const std::vector<const job*>& jobs);

}  // namespace tickring::storage
