#pragma once

#include <optional>
#include <string>
#include <vector>

#include "apps/operations/runs.hpp"

namespace tickring::operations {

/// What the caller may see of the jobs that are linked to one.
struct flow_view {
  struct step {
    std::string job;
    std::string group;
    std::optional<run_view> run;  ///< Its latest in this flow.
  };
  struct edge {
    std::string from;
    std::string to;
    bool joins = false;
    edge_outcome awaits = edge_outcome::success;
  };

  std::optional<run_id> root;
  std::optional<due_time> due_at;
  std::vector<step> steps;  ///< Each after its parents.
  std::vector<edge> edges;
};

flow_view get_job_flow(context& call, const std::string& name);
flow_view get_run_flow(context& call, run_id id);

/// Repeats what failed at or below this run, in the same flow. What that blocked then follows.
std::vector<run_view> rerun_from_here(context& call, run_id id);

}  // namespace tickring::operations
