#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "messages/flows/job_graph.hpp"
#include "messages/model/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

struct flow_job {
  job_id id = 0;
  std::int64_t revision = 0;
  group_id group = builtin_group;
  std::string name;
};

std::map<job_id, flow_job> load_flow_jobs(database& db, const std::set<job_id>& ids);

/// The jobs that are linked to one, however far.
struct flow_graph {
  std::vector<flow_job> jobs;  ///< Each after its parents.
  std::vector<job_edge> edges;
};

flow_graph load_flow_graph(database& db, job_id member);

/// Each job's latest run in the flow that `member` is part of.
std::map<job_id, run_id> latest_runs_in_flow(database& db, const flow_graph& graph, const run& member);

/// The runs that repeat what failed at or below `from`, for `add_runs`. What lies below one of them is left
/// to follow it.
std::vector<run> plan_rerun(database& db, const flow_graph& graph, const run& from, instant now);

}  // namespace tickring::storage
