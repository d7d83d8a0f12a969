#include "storage/flows/flow_graph.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "messages/work.hpp"
#include "storage/catalog/job_links.hpp"
#include "storage/flows/flow_runs.hpp"

namespace tickring::storage {
namespace {

/// Parents first.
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

flow_runs runs_in_graph(database& db, const flow_graph& graph, due_time due_at) {
  jobs_by_due wanted;
  for (const auto& each : graph.jobs) {
    wanted[due_at].insert(each.id);
  }
  return {db, wanted};
}

/// Whether what started it, or would have, still holds. If not, it was only blocked.
bool was_its_turn(const flow_runs& runs, run_id root, const flow_run& candidate,
                  const std::vector<job_edge>& edges) {
  const auto& own = runs.of(root, candidate.job);
  if (own.front().id == root) {
    return true;
  }
  const auto cause = runs.first_occurrence(root, candidate.job, candidate.occurrence);
  for (const auto& edge : edges) {
    const auto& parents = runs.of(root, edge.parent);
    if (const auto parent = std::ranges::find(parents, cause, &flow_run::id);
        !edge.joins && parent != parents.end()) {
      return meets(*parent, edge.awaits);
    }
  }
  return judge_join(runs, root, edges).starts;
}

}  // namespace

std::map<job_id, flow_job> load_flow_jobs(database& db, const std::set<job_id>& ids) {
  std::map<job_id, flow_job> jobs;
  for (const auto& row : db.select<job_id, std::int64_t, group_id, std::string>(
           fmt::format("SELECT id, revision, group_id, name FROM jobs WHERE id IN ({})", number_list(ids)))) {
    jobs.emplace(std::get<0>(row), std::make_from_tuple<flow_job>(row));
  }
  return jobs;
}

flow_graph load_flow_graph(database& db, job_id member) {
  flow_graph graph;
  std::set<job_id> found{member};
  std::set<std::pair<job_id, job_id>> linked;
  for (std::vector frontier{member}; !frontier.empty();) {
    const auto ids = number_list(std::exchange(frontier, {}));
    for (const auto* end : {"parent_id", "child_id"}) {
      for (const auto& edge : load_edges(db, fmt::format("WHERE {} IN ({})", end, ids))) {
        if (linked.emplace(edge.parent, edge.child).second) {
          graph.edges.push_back(edge);
        }
        for (const auto job : {edge.parent, edge.child}) {
          if (found.insert(job).second) {
            frontier.push_back(job);
          }
        }
      }
    }
  }
  auto jobs = load_flow_jobs(db, found);
  for (const auto id : in_flow_order(found, graph.edges)) {
    graph.jobs.push_back(std::move(jobs[id]));
  }
  return graph;
}

std::map<job_id, run_id> latest_runs_in_flow(database& db, const flow_graph& graph, const run& member) {
  const auto runs = runs_in_graph(db, graph, member.due_at);
  std::map<job_id, run_id> latest;
  for (const auto& each : graph.jobs) {
    if (const auto& own = runs.of(member.root, each.id); !own.empty()) {
      latest.emplace(each.id, own.back().id);
    }
  }
  return latest;
}

std::vector<run> plan_rerun(database& db, const flow_graph& graph, const run& from, instant now) {
  const auto runs = runs_in_graph(db, graph, from.due_at);
  edges_by_child edges;
  for (const auto& edge : graph.edges) {
    edges[edge.child].push_back(edge);
  }
  const auto source = from.source == run_source::backfill ? from.source : run_source::manual;
  std::set<job_id> reached;
  std::set<job_id> to_follow;
  std::vector<run> repeats;
  for (const auto& each : graph.jobs) {
    const auto has_parent_in = [&](const std::set<job_id>& jobs) {
      return std::ranges::any_of(edges[each.id],
                                 [&](const job_edge& edge) { return jobs.contains(edge.parent); });
    };
    if (each.id != from.job && !has_parent_in(reached)) {
      continue;
    }
    reached.insert(each.id);
    if (has_parent_in(to_follow)) {
      to_follow.insert(each.id);
      continue;
    }
    for (const auto& earlier : runs.of(from.root, each.id)) {
      if (earlier.ended && earlier.state != run_state::succeeded &&
          runs.last_repeat(from.root, each.id, earlier.occurrence) == &earlier &&
          was_its_turn(runs, from.root, earlier, edges[each.id])) {
        auto& repeat = repeats.emplace_back(
            new_run({.id = each.id, .revision = each.revision}, source, from.due_at, second_of(now)));
        repeat.root = from.root;
        repeat.occurrence = repeat_of + earlier.id;
        repeat.param = each.id == from.job ? from.param : std::nullopt;
        to_follow.insert(each.id);
      }
    }
  }
  return repeats;
}

}  // namespace tickring::storage
