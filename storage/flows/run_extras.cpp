#include "storage/flows/run_extras.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "messages/text/text.hpp"
#include "storage/flows/flow_graph.hpp"
#include "storage/flows/flow_runs.hpp"
#include "storage/flows/slots.hpp"

namespace tickring::storage {
namespace {

/// They must fit in one environment variable.
constexpr std::size_t max_parents_bytes = 96 << 10;

std::vector<const flow_run*> parents_of_run(const flow_runs& runs, const run& child,
                                            const std::vector<job_edge>& edges) {
  const auto cause = runs.first_occurrence(child.root, child.job, child.occurrence);
  std::vector<const flow_run*> joined;
  for (const auto& edge : edges) {
    const auto& own = runs.of(child.root, edge.parent);
    if (const auto parent = std::ranges::find(own, cause, &flow_run::id);
        !edge.joins && parent != own.end()) {
      return {&*parent};
    }
    if (edge.joins && !own.empty()) {
      joined.push_back(runs.deciding(child.root, edge.parent));
    }
  }
  return joined;
}

parent_results results_json(const std::vector<const flow_run*>& parents,
                            const std::map<job_id, flow_job>& jobs) {
  if (parents.empty()) {
    return nullptr;
  }
  boost::json::object results;
  std::size_t bytes = 0;
  for (const auto* parent : parents) {
    const auto& name = jobs.at(parent->job).name;
    boost::json::object result{
        {"run", parent->id},
        {"state", name_of(parent->state)},
        {"result", clean_text(parent->reason.text, max_parents_bytes / 2 / parents.size())}};
    bytes += name.size() * 2 + boost::json::serialize(result).size();
    if (bytes > max_parents_bytes) {
      break;
    }
    results[name] = std::move(result);
  }
  return std::make_shared<const std::string>(boost::json::serialize(results));
}

std::map<run_id, parent_results> load_parent_results(database& db, const std::vector<const run*>& children) {
  if (children.empty()) {
    return {};
  }
  std::set<job_id> ids;
  for (const auto* child : children) {
    ids.insert(child->job);
  }
  auto edges = load_edges_into(db, number_list(ids));
  jobs_by_due involved;
  for (const auto* child : children) {
    involved[child->due_at].insert(child->job);
    for (const auto& edge : edges[child->job]) {
      involved[child->due_at].insert(edge.parent);
      ids.insert(edge.parent);
    }
  }
  const flow_runs runs(db, involved);
  const auto jobs = load_flow_jobs(db, ids);
  std::map<run_id, parent_results> results;
  for (const auto* child : children) {
    results.emplace(child->id, results_json(parents_of_run(runs, *child, edges[child->job]), jobs));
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
