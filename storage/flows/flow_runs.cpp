#include "storage/flows/flow_runs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "storage/catalog/job_links.hpp"

namespace tickring::storage {

flow_runs::flow_runs(database& db, const jobs_by_due& wanted) {
  for (const auto& [due_at, jobs] : wanted) {
    for (auto& [id, job, root, occurrence, state, ended_at, code, text, values] :
         db.select<run_id, job_id, run_id, std::int64_t, run_state, std::optional<instant>, reason_code,
                   std::string, std::string>(
             fmt::format(
                 "SELECT id, job_id, COALESCE(root_id, id), occurrence, state, ended_at, reason_code, "
                 "reason, reason_values FROM runs WHERE due_at = ? AND job_id IN ({}) ORDER BY id + 0",
                 number_list(jobs)),
             {due_at})) {
      runs_[{root, job}].push_back(
          {id, job, occurrence, state, ended_at.has_value(), {code, std::move(text), std::move(values)}});
    }
  }
}

const std::vector<flow_run>& flow_runs::of(run_id root, job_id job) const {
  static const std::vector<flow_run> none;
  const auto found = runs_.find({root, job});
  return found == runs_.end() ? none : found->second;
}

const flow_run* flow_runs::deciding(run_id root, job_id job) const {
  const auto& runs = of(root, job);
  const auto best = std::ranges::max_element(runs, {}, [](const flow_run& each) {
    return std::tuple(each.state == run_state::succeeded, !each.ended, each.id);
  });
  return best == runs.end() ? nullptr : &*best;
}

const flow_run* flow_runs::last_repeat(run_id root, job_id job, std::int64_t occurrence) const {
  const flow_run* last = nullptr;
  for (const auto& each : of(root, job)) {
    if (each.occurrence == (last == nullptr ? occurrence : repeat_of + last->id)) {
      last = &each;
    }
  }
  return last;
}

std::int64_t flow_runs::first_occurrence(run_id root, job_id job, std::int64_t occurrence) const {
  const auto& runs = of(root, job);
  for (auto index = runs.size(); index-- > 0;) {
    if (occurrence == repeat_of + runs[index].id) {
      occurrence = runs[index].occurrence;
    }
  }
  return occurrence;
}

edges_by_child load_edges_into(database& db, std::string_view children) {
  edges_by_child edges;
  for (const auto& edge : load_edges(db, fmt::format("WHERE child_id IN ({})", children))) {
    edges[edge.child].push_back(edge);
  }
  return edges;
}

bool meets(const flow_run& parent, edge_outcome awaited) {
  return awaited == edge_outcome::any ||
         parent.state == (awaited == edge_outcome::success ? run_state::succeeded : run_state::failed);
}

join_verdict judge_join(const flow_runs& runs, run_id root, const std::vector<job_edge>& edges) {
  bool all_ended = true;
  for (const auto& edge : edges) {
    if (!edge.joins) {
      continue;
    }
    const auto* parent = runs.deciding(root, edge.parent);
    if (parent == nullptr || !parent->ended) {
      all_ended = false;
    } else if (!meets(*parent, edge.awaits)) {
      return {.blocker = parent};
    }
  }
  return {.starts = all_ended};
}

}  // namespace tickring::storage
