#include "messages/flows/flow_runs.hpp"

#include <algorithm>
#include <tuple>

namespace tickring {

void flow_runs::add(run_id root, flow_run member) {
  runs_[{root, member.job}].push_back(std::move(member));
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

std::optional<lone_cause> find_lone_cause(const flow_runs& runs, run_id root, job_id child,
                                          std::int64_t occurrence, const std::vector<job_edge>& edges) {
  const auto cause = runs.first_occurrence(root, child, occurrence);
  for (const auto& edge : edges) {
    const auto& parents = runs.of(root, edge.parent);
    if (const auto parent = std::ranges::find(parents, cause, &flow_run::id);
        !edge.joins && parent != parents.end()) {
      return lone_cause{edge.awaits, &*parent};
    }
  }
  return std::nullopt;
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
    if (parent == nullptr || !parent->ended || parent->awaits_late_result) {
      all_ended = false;
    } else if (!meets(*parent, edge.awaits)) {
      return {.blocker = parent};
    }
  }
  return {.starts = all_ended};
}

}  // namespace tickring
