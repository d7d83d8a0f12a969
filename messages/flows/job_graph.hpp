#pragma once

#include <map>
#include <optional>
#include <vector>

#include "messages/model/job.hpp"

namespace tickring {

struct job_edge {
  job_id parent = 0;
  job_id child = 0;
  bool joins = false;  ///< From `after`, not `after_any`.
  edge_outcome awaits = edge_outcome::success;
};

/// The jobs of one cycle, each after the next, or nothing if there is none.
std::vector<job_id> find_cycle(const std::vector<job_edge>& edges);

/// A job that waits for all of its parents, though no one flow reaches them all. The graph has no cycle.
std::optional<job_id> find_rootless_join(const std::vector<job_edge>& edges);

}  // namespace tickring
