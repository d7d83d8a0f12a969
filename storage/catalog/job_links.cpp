#include "storage/catalog/job_links.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "messages/input_error.hpp"
#include "storage/catalog/job_graph.hpp"

namespace tickring::storage {
namespace {

std::set<job_id> parents_in(const std::vector<job_edge>& edges) {
  std::set<job_id> parents;
  for (const auto& edge : edges) {
    parents.insert(edge.parent);
  }
  return parents;
}

std::string name_of_job(database& db, job_id id) {
  return db.select_value<std::string>("SELECT name FROM jobs WHERE id = ?", {id}).value_or("");
}

void add_edges(database& db, const job& child, const std::vector<std::string>& parents, bool joins,
               row_batch& rows) {
  for (const auto& name : parents) {
    const auto parent = db.select_value<job_id>("SELECT id FROM jobs WHERE live_name = ?", {name});
    if (!parent) {
      throw input_error(fmt::format("it comes after '{}', but there is no such job", name), child.spec.name);
    }
    const auto awaited = child.spec.wait_for.find(name);
    rows.add(*parent, child.id, joins,
             awaited == child.spec.wait_for.end() ? edge_outcome::success : awaited->second);
  }
}

void check_graph(database& db, const std::vector<job_edge>& edges, const std::set<job_id>& deleted) {
  for (const auto& edge : edges) {
    if (deleted.contains(edge.parent)) {
      throw input_error(
          fmt::format("it cannot be deleted, since '{}' comes after it", name_of_job(db, edge.child)),
          name_of_job(db, edge.parent));
    }
  }
  if (const auto cycle = find_cycle(edges); !cycle.empty()) {
    constexpr std::size_t most_named = 10;
    const auto first = name_of_job(db, cycle.front());
    std::string path;
    for (const auto job : std::span(cycle).first(std::min(cycle.size(), most_named))) {
      path += name_of_job(db, job) + " after ";
    }
    path += cycle.size() > most_named ? "... after " : "";
    throw input_error(fmt::format("these jobs wait for each other in a cycle: {}{}", path, first), first);
  }
  if (const auto join = find_rootless_join(edges)) {
    throw input_error(
        "it would never start: `after` waits for all its parents in one flow, and they share no root job; "
        "give them a common parent, or use `after_any`",
        name_of_job(db, *join));
  }
}

}  // namespace

std::vector<job_edge> load_edges(database& db, std::string_view clauses) {
  std::vector<job_edge> edges;
  for (const auto& row : db.select<job_id, job_id, bool, edge_outcome>(
           fmt::format("SELECT parent_id, child_id, joins, awaits FROM job_edges {}", clauses))) {
    edges.push_back(std::make_from_tuple<job_edge>(row));
  }
  return edges;
}

std::set<job_id> relink_jobs(database& db, const std::vector<const job*>& jobs) {
  static const table_shape shape{"job_edges", {"parent_id", "child_id", "joins", "awaits"}, 2};
  if (jobs.empty()) {
    return {};
  }
  const auto old_parents = parents_in(load_edges(db));
  std::vector<job_id> children;
  std::set<job_id> deleted;
  row_batch rows;
  for (const auto* child : jobs) {
    children.push_back(child->id);
    if (child->deleted) {
      deleted.insert(child->id);
    } else {
      add_edges(db, *child, child->spec.after_any, false, rows);
      add_edges(db, *child, child->spec.after, true, rows);
    }
  }
  db.execute(fmt::format("DELETE FROM job_edges WHERE child_id IN ({})", number_list(children)));
  db.insert(shape, rows, on_conflict::ignore);

  const auto edges = load_edges(db);
  check_graph(db, edges, deleted);
  std::set<job_id> flipped;
  std::ranges::set_symmetric_difference(old_parents, parents_in(edges),
                                        std::inserter(flipped, flipped.end()));
  return flipped;
}

}  // namespace tickring::storage
