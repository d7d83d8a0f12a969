#include "storage/flows/wide_joins.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "messages/flows/children.hpp"
#include "storage/catalog/job_edges.hpp"

namespace tickring::storage {
namespace {

/// Up to this many parents, a join costs little more to judge than to look at.
constexpr int widest_narrow_join = 32;

/// Parents mostly end in the order of their ids, so it looks beyond the one that ended before it looks back.
bool has_parent_to_end(database& db, job_id child, const parent_end& ended) {
  return std::ranges::any_of(std::string_view("><"), [&](char side) {
    const auto sql = fmt::format(
        "SELECT 1 FROM job_edges WHERE child_id = ? AND parent_id {} ? AND joins = 1 AND "
        "(SELECT 1 FROM runs WHERE due_at = ? AND job_id = parent_id AND COALESCE(root_id, id) = ? "
        "AND ended_at IS NOT NULL LIMIT 1) IS NULL LIMIT 1",
        side);
    return db.select_value<int>(sql, {child, ended.job, ended.due_at, ended.root}).has_value();
  });
}

std::set<run_id> successes_among(database& db, const std::vector<parent_end>& ends) {
  std::vector<run_id> ids(ends.size());
  std::ranges::transform(ends, ids.begin(), &parent_end::run);
  std::set<run_id> successes;
  for (const auto& [id, state] : db.select<run_id, run_state>(
           fmt::format("SELECT id, state FROM runs WHERE id IN ({})", number_list(ids)))) {
    if (state == run_state::succeeded) {
      successes.insert(id);
    }
  }
  return successes;
}

}  // namespace

std::vector<job_id> wide_joins_still_waiting(database& db, const std::vector<parent_end>& ends) {
  std::set<job_id> parents;
  for (const auto& each : ends) {
    parents.insert(each.job);
  }
  const auto edges = load_edges_to_wide_children(db, parents, widest_narrow_join);
  if (edges.empty()) {
    return {};
  }
  std::vector<job_id> waiting;
  for (const auto& entry : joins_that_may_wait_on(edges, ends, successes_among(db, ends))) {
    const auto flow_waits = [&](const auto& flow) {
      return has_parent_to_end(db, entry.first, flow.second);
    };
    if (std::ranges::all_of(entry.second, flow_waits)) {
      waiting.push_back(entry.first);
    }
  }
  return waiting;
}

}  // namespace tickring::storage
