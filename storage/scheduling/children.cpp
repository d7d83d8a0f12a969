#include "storage/scheduling/children.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "storage/flows/flow_graph.hpp"
#include "storage/flows/flow_runs.hpp"
#include "storage/flows/wide_joins.hpp"
#include "storage/records/notes.hpp"
#include "storage/records/run_rows.hpp"

namespace tickring::storage {
namespace {

struct child_links {
  edges_by_child into;
  std::multimap<job_id, job_edge> out_of;
  std::map<job_id, flow_job> jobs;
  jobs_by_due involved;
};

child_links load_child_links(database& db, const std::vector<parent_end>& parents) {
  std::set<job_id> jobs;
  for (const auto& parent : parents) {
    jobs.insert(parent.job);
  }
  auto wanted =
      fmt::format("SELECT e.child_id FROM job_edges e WHERE e.parent_id IN ({})", number_list(jobs));
  if (const auto waiting = wide_joins_still_waiting(db, parents); !waiting.empty()) {
    wanted += fmt::format(" AND e.child_id NOT IN ({})", number_list(waiting));
  }
  child_links links{load_edges_into(db, wanted)};
  for (const auto& [child, edges] : links.into) {
    jobs.insert(child);
    for (const auto& edge : edges) {
      links.out_of.emplace(edge.parent, edge);
      jobs.insert(edge.parent);
    }
  }
  links.jobs = load_flow_jobs(db, jobs);
  std::set<std::pair<due_time, job_id>> children;
  for (const auto& parent : parents) {
    for (auto [link, end] = links.out_of.equal_range(parent.job); link != end; ++link) {
      children.emplace(parent.due_at, link->second.child);
    }
  }
  for (const auto& [due_at, child] : children) {
    links.involved[due_at].insert(child);
    for (const auto& edge : links.into.at(child)) {
      links.involved[due_at].insert(edge.parent);
    }
  }
  return links;
}

reason_code code_of_parent(run_state ended_as) {
  switch (ended_as) {
    case run_state::failed:
      return reason_code::parent_failed;
    case run_state::succeeded:
      return reason_code::parent_succeeded;
    case run_state::skipped:
      return reason_code::parent_skipped;
    case run_state::missed:
      return reason_code::parent_missed;
    case run_state::cancelled:
      return reason_code::parent_cancelled;
    default:
      return reason_code::parent_unknown;
  }
}

/// What one set of ends means for their children.
class generation {
public:
  generation(database& db, const std::vector<parent_end>& parents, instant now)
      : links_(load_child_links(db, parents)), runs_(db, links_.involved), now_(now) {
    for (const auto& parent : parents) {
      for (auto [link, end] = links_.out_of.equal_range(parent.job); link != end; ++link) {
        if (link->second.joins) {
          follow_join(parent, link->second.child);
        } else {
          follow_alone(parent, link->second);
        }
      }
    }
  }

  std::vector<run> started;
  std::vector<run> blocked;

private:
  void follow_join(const parent_end& parent, job_id child) {
    if (!joins_judged_.emplace(parent.root, child).second) {
      return;
    }
    const auto verdict = judge_join(runs_, parent.root, links_.into.at(child));
    if (verdict.starts) {
      start(parent, child, parent.root);
    } else if (verdict.blocker != nullptr) {
      block(parent, child, parent.root, *verdict.blocker);
    }
  }

  void follow_alone(const parent_end& parent, const job_edge& edge) {
    const auto& runs = runs_.of(parent.root, parent.job);
    const auto ended = std::ranges::find(runs, parent.run, &flow_run::id);
    if (ended == runs.end()) {
      return;
    }
    if (meets(*ended, edge.awaits)) {
      start(parent, edge.child, parent.run);
    } else if (edge.awaits == edge_outcome::success && runs_.of(parent.root, edge.child).empty() &&
               blocked_alone_.emplace(parent.root, edge.child).second) {
      // One record a flow, or each layer of `after_any` would multiply them.
      block(parent, edge.child, parent.run, *ended);
    }
  }

  run new_child(const parent_end& parent, job_id child, std::int64_t occurrence) const {
    const auto source = parent.source == run_source::backfill ? parent.source : run_source::parent;
    auto record = new_run({.id = child, .revision = links_.jobs.at(child).revision}, source, parent.due_at,
                          second_of(now_));
    record.root = parent.root;
    record.occurrence = occurrence;
    return record;
  }

  /// One that was skipped has not started, so a re-run above it or a late result can still start it.
  void start(const parent_end& parent, job_id child, std::int64_t occurrence) {
    const auto* earlier = runs_.last_repeat(parent.root, child, occurrence);
    if (earlier == nullptr) {
      started.push_back(new_child(parent, child, occurrence));
    } else if (earlier->reason.code == reason_code::blocked) {
      started.push_back(new_child(parent, child, repeat_of + earlier->id));
    }
  }

  void block(const parent_end& parent, job_id child, std::int64_t occurrence, const flow_run& blocker) {
    auto& record = blocked.emplace_back(new_child(parent, child, occurrence));
    record.state = run_state::skipped;
    record.ended_at = now_;
    record.reason = cause_of_block(blocker);
  }

  /// All that is blocked further down names the run that began it.
  run_reason cause_of_block(const flow_run& blocker) const {
    if (blocker.reason.code == reason_code::blocked) {
      return blocker.reason;
    }
    return with_cause(make_reason(reason_code::blocked),
                      make_reason(code_of_parent(blocker.state),
                                  {{"run", blocker.id}, {"job", links_.jobs.at(blocker.job).name}}));
  }

  child_links links_;
  flow_runs runs_;
  instant now_;
  std::set<std::pair<run_id, job_id>> joins_judged_;
  std::set<std::pair<run_id, job_id>> blocked_alone_;
};

}  // namespace

std::size_t start_children(database& db, std::vector<parent_end> parents, instant now) {
  std::size_t started = 0;
  if (!parents.empty()) {
    // Of two nodes that each finish a parent of one join, the later then sees both.
    take_turn_among_nodes(db);
  }
  while (!parents.empty()) {
    generation next(db, parents, now);
    add_runs(db, next.started);
    started += next.started.size();
    insert_runs(db, next.blocked);
    parents.clear();
    for (const auto& record : next.blocked) {
      parents.push_back({record.job, record.id, record.root, record.due_at, record.source});
    }
  }
  return started;
}

}  // namespace tickring::storage
