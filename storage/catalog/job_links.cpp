#include "storage/catalog/job_links.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "messages/flows/job_graph.hpp"
#include "messages/text/input_error.hpp"
#include "storage/catalog/job_queries.hpp"

namespace tickring::storage {
namespace {

/// Each step is a query, so past this many it is quicker to read all the edges in one.
constexpr int most_steps_walked = 32;

std::string name_of_job(database& db, job_id id) {
  return db.select_value<std::string>("SELECT name FROM jobs WHERE id = ?", {id}).value_or("");
}

std::set<job_id> those_with_children(database& db, const std::set<job_id>& jobs) {
  std::set<job_id> parents;
  for (const auto& [id] : db.select<job_id>(
           fmt::format("SELECT id FROM jobs WHERE id IN ({}) AND "
                       "(SELECT 1 FROM job_edges WHERE parent_id = jobs.id LIMIT 1) IS NOT NULL",
                       number_list(jobs)))) {
    parents.insert(id);
  }
  return parents;
}

std::vector<job_edge> edges_wanted(database& db, const std::vector<relinked_job>& jobs) {
  std::set<std::string> names;
  for (const auto& [id, spec] : jobs) {
    if (spec != nullptr) {
      names.insert(spec->after.begin(), spec->after.end());
      names.insert(spec->after_any.begin(), spec->after_any.end());
    }
  }
  const auto parents = find_job_stamps(db, std::vector(names.begin(), names.end()));
  std::vector<job_edge> edges;
  const auto add = [&](const relinked_job& child, const std::vector<std::string>& named, bool joins) {
    for (const auto& name : named) {
      const auto parent = parents.find(name);
      if (parent == parents.end()) {
        throw input_error(fmt::format("it comes after '{}', but there is no such job", name),
                          child.spec->name);
      }
      const auto awaited = child.spec->wait_for.find(name);
      edges.push_back({parent->second.id, child.id, joins,
                       awaited == child.spec->wait_for.end() ? edge_outcome::success : awaited->second});
    }
  };
  for (const auto& child : jobs) {
    if (child.spec != nullptr) {
      add(child, child.spec->after_any, false);
      add(child, child.spec->after, true);
    }
  }
  return edges;
}

/// Follows edges from their `near_column` to their `far_end`, and adds the jobs that it comes to. Returns the
/// edges that it took, or nothing if they lead too far.
std::optional<std::vector<job_edge>> walk_edges(database& db, std::set<job_id>& reached,
                                                std::string_view near_column, job_id job_edge::* far_end) {
  std::vector<job_edge> taken;
  std::vector<job_id> frontier(reached.begin(), reached.end());
  for (int step = 0; !frontier.empty(); ++step) {
    if (step == most_steps_walked) {
      return std::nullopt;
    }
    const auto clauses =
        fmt::format("WHERE {} IN ({})", near_column, number_list(std::exchange(frontier, {})));
    for (const auto& edge : load_edges(db, clauses)) {
      taken.push_back(edge);
      if (reached.insert(edge.*far_end).second) {
        frontier.push_back(edge.*far_end);
      }
    }
  }
  return taken;
}

/// New parents can close a cycle, or cut off a root, only for these jobs and those below them. Whether they
/// do depends on all that is above any of those.
std::vector<job_edge> edges_that_matter(database& db, std::set<job_id> jobs) {
  auto edges = walk_edges(db, jobs, "parent_id", &job_edge::child)
                   ? walk_edges(db, jobs, "child_id", &job_edge::parent)
                   : std::nullopt;
  return edges ? std::move(*edges) : load_edges(db);
}

void check_childless(database& db, const std::set<job_id>& deleted) {
  const auto edges = load_edges(
      db, fmt::format("WHERE parent_id IN ({}) ORDER BY parent_id, child_id LIMIT 1", number_list(deleted)));
  if (!edges.empty()) {
    throw input_error(
        fmt::format("it cannot be deleted, since '{}' comes after it", name_of_job(db, edges.front().child)),
        name_of_job(db, edges.front().parent));
  }
}

void check_graph(database& db, const std::vector<job_edge>& edges) {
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

std::set<job_id> relink_jobs(database& db, const std::vector<relinked_job>& jobs) {
  static const table_shape shape{"job_edges", {"parent_id", "child_id", "joins", "awaits"}, 2};
  if (jobs.empty()) {
    return {};
  }
  std::set<job_id> kept;
  std::set<job_id> deleted;
  std::vector<job_id> children;
  for (const auto& [id, spec] : jobs) {
    (spec != nullptr ? kept : deleted).insert(id);
    children.push_back(id);
  }
  const auto into_children = fmt::format("WHERE child_id IN ({})", number_list(children));
  std::set<job_id> parents;
  for (const auto& edge : load_edges(db, into_children)) {
    parents.insert(edge.parent);
  }
  row_batch rows;
  for (const auto& edge : edges_wanted(db, jobs)) {
    parents.insert(edge.parent);
    rows.add(edge.parent, edge.child, edge.joins, edge.awaits);
  }
  const auto had_children = those_with_children(db, parents);
  db.execute("DELETE FROM job_edges " + into_children);
  db.insert(shape, rows, on_conflict::ignore);

  check_childless(db, deleted);
  check_graph(db, edges_that_matter(db, std::move(kept)));
  std::set<job_id> flipped;
  std::ranges::set_symmetric_difference(had_children, those_with_children(db, parents),
                                        std::inserter(flipped, flipped.end()));
  return flipped;
}

}  // namespace tickring::storage
