#include "storage/flows/run_extras.hpp"

#include "messages/flows/parent_results.hpp"
#include "storage/catalog/job_edges.hpp"
#include "storage/flows/flow_graph.hpp"
#include "storage/flows/flow_runs.hpp"
#include "storage/flows/slots.hpp"

namespace tickring::storage {
namespace {

std::map<run_id, parent_results> load_parent_results(database& db, const std::vector<const run*>& children) {
  if (children.empty()) {
    return {};
  }
  std::set<job_id> ids;
  for (const auto* child : children) {
    ids.insert(child->job);
  }
  auto edges = group_by_child(load_edges_into(db, ids));
  jobs_by_due involved;
  for (const auto* child : children) {
    involved[child->due_at].insert(child->job);
    for (const auto& edge : edges[child->job]) {
      involved[child->due_at].insert(edge.parent);
      ids.insert(edge.parent);
    }
  }
  const auto runs = load_flow_runs(db, involved);
  const auto jobs = load_flow_jobs(db, ids);
  std::map<run_id, parent_results> results;
  for (const auto* child : children) {
    results.emplace(child->id, results_of_parents(runs, *child, edges[child->job], jobs));
  }
  return results;
}

}  // namespace

void load_run_extras(database& db, std::vector<fire>& fires) {
  std::vector<run_id> ids;
  std::vector<const run*> children;
  for (const auto& each : fires) {
    ids.push_back(each.record.id);
    if (each.record.root != each.record.id) {
      children.push_back(&each.record);
    }
  }
  auto results = load_parent_results(db, children);
  auto claims = load_slot_claims(db, ids);
  for (auto& each : fires) {
    if (const auto id = each.record.id; results.contains(id) || claims.contains(id)) {
      each.extras = std::make_shared<const run_extras>(run_extras{results[id], claims[id]});
    }
  }
}

}  // namespace tickring::storage
