#pragma once

#include <map>
#include <optional>
#include <vector>

#include <set>
#include <string>
#include "messages/model/job.hpp"

namespace tickring {

struct job_edge {
  job_id parent = 0;
  job_id child = 0;
  bool joins = false;  ///< From `after`, not `after_any`.
  edge_outcome awaits = edge_outcome::success;
};

using edges_by_child = std::map<job_id, std::vector<job_edge>>;

edges_by_child group_by_child(const std::vector<job_edge>& edges);

/// What a flow needs to know of a job.
struct flow_job {
  job_id id = 0;
  std::int64_t revision = 0;
  group_id group = builtin_group;
  std::string name;
};

/// The jobs that are linked to one, however far.
struct flow_graph {
  std::vector<flow_job> jobs;  ///< Each after its parents.
  std::vector<job_edge> edges;
};

/// Each after its parents.
std::vector<job_id> in_flow_order(const std::set<job_id>& jobs, const std::vector<job_edge>& edges);

/// The jobs of one cycle, each after the next, or nothing if there is none.
std::vector<job_id> find_cycle(const std::vector<job_edge>& edges);

/// A job that waits for all of its parents, though no one flow reaches them all. The graph has no cycle.
std::optional<job_id> find_rootless_join(const std::vector<job_edge>& edges);

}  // namespace tickring
