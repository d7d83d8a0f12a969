#include "messages/flows/job_graph.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace tickring {
namespace {

using neighbours = std::map<job_id, std::vector<job_id>>;

neighbours parents_by_child(const std::vector<job_edge>& edges) {
  neighbours parents;
  for (const auto& edge : edges) {
    parents[edge.child].push_back(edge.parent);
    parents.try_emplace(edge.parent);
  }
  return parents;
}

/// The job, and all that it follows.
std::set<job_id> lineage(const neighbours& parents, job_id job) {
  std::set<job_id> seen{job};
  std::vector<job_id> to_visit{job};
  while (!to_visit.empty()) {
    const auto next = to_visit.back();
    to_visit.pop_back();
    for (const auto parent : parents.at(next)) {
      if (seen.insert(parent).second) {
        to_visit.push_back(parent);
      }
    }
  }
  return seen;
}

/// The root that each job's first parent leads up to.
std::map<job_id, job_id> first_roots(const neighbours& parents) {
  std::map<job_id, job_id> roots;
  for (const auto& [start, ignored] : parents) {
    std::vector<job_id> path{start};
    while (!roots.contains(path.back()) && !parents.at(path.back()).empty()) {
      path.push_back(parents.at(path.back()).front());
    }
    const auto root = roots.try_emplace(path.back(), path.back()).first->second;
    for (const auto job : path) {
      roots.emplace(job, root);
    }
  }
  return roots;
}

}  // namespace

edges_by_child group_by_child(const std::vector<job_edge>& edges) {
  edges_by_child grouped;
  for (const auto& edge : edges) {
    grouped[edge.child].push_back(edge);
  }
  return grouped;
}

std::vector<job_id> in_flow_order(const std::set<job_id>& jobs, const std::vector<job_edge>& edges) {
  std::map<job_id, int> parents_left;
  std::multimap<job_id, job_id> children;
  for (const auto& edge : edges) {
    ++parents_left[edge.child];
    children.emplace(edge.parent, edge.child);
  }
  std::vector<job_id> order;
  std::ranges::copy_if(jobs, std::back_inserter(order),
                       [&](job_id job) { return !parents_left.contains(job); });
  for (std::size_t next = 0; next < order.size(); ++next) {
    for (auto [link, end] = children.equal_range(order[next]); link != end; ++link) {
      if (--parents_left[link->second] == 0) {
        order.push_back(link->second);
      }
    }
  }
  return order;
}

std::vector<job_id> find_cycle(const std::vector<job_edge>& edges) {
  const auto parents = parents_by_child(edges);
  std::set<job_id> cleared;
  for (const auto& [start, ignored] : parents) {
    // A depth-first walk with its own stack, since a chain may be very long.
    std::vector<job_id> path{start};
    std::map<job_id, std::size_t> next_parent{{start, 0}};
    while (!path.empty()) {
      const auto job = path.back();
      if (cleared.contains(job) || next_parent[job] == parents.at(job).size()) {
        cleared.insert(job);
        next_parent.erase(job);
        path.pop_back();
        continue;
      }
      const auto parent = parents.at(job)[next_parent[job]++];
      if (!next_parent.emplace(parent, 0).second) {
        return {std::ranges::find(path, parent), path.end()};
      }
      path.push_back(parent);
    }
  }
  return {};
}

std::optional<job_id> find_rootless_join(const std::vector<job_edge>& edges) {
  const auto parents = parents_by_child(edges);
  neighbours joined;
  for (const auto& edge : edges) {
    if (edge.joins) {
      joined[edge.child].push_back(edge.parent);
    }
  }
  const auto roots = first_roots(parents);
  for (const auto& [child, its_parents] : joined) {
    // This settles every join in a graph with one root, where a lineage for each would take quadratic time.
    const auto root = roots.at(its_parents.front());
    if (std::ranges::all_of(its_parents, [&](job_id parent) { return roots.at(parent) == root; })) {
      continue;
    }
    auto shared = lineage(parents, its_parents.front());
    for (const auto parent : its_parents) {
      const auto own = lineage(parents, parent);
      std::erase_if(shared, [&own](job_id job) { return !own.contains(job); });
    }
    if (shared.empty()) {
      return child;
    }
  }
  return std::nullopt;
}

}  // namespace tickring
