#pragma once

#include <map>
#include <vector>

#include "messages/flows/flow_runs.hpp"

namespace tickring {

/// What a child is told of the runs that started it: its one `after_any` parent, or all that it joins.
/// `edges` are those into its job. Null if none of those runs is left.
parent_results results_of_parents(const flow_runs& runs, const run& child, const std::vector<job_edge>& edges,
                                  const std::map<job_id, flow_job>& jobs);

}  // namespace tickring
