#include "storage/scheduling/waiting_flows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "storage/flows/backfills.hpp"
#include "storage/records/run_states.hpp"
#include "storage/scheduling/children.hpp"

namespace tickring::storage {
namespace {

constexpr std::size_t waits_ended_at_once = 1000;

}  // namespace

void waiting_flows::load(database& db, steady_time now) {
  for (const auto& row : db.select<job_id, run_id, run_id, due_time, run_source>(
           fmt::format("SELECT job_id, id, COALESCE(root_id, id), due_at, source FROM runs WHERE {} AND "
                       "flow_waits IS NOT NULL",
                       runs_in_state(run_state::unknown)))) {
    const auto ended = std::make_from_tuple<parent_end>(row);
    waits_.try_emplace(ended.run, wait{ended, now + late_result_awaited_for});
  }
}

std::vector<parent_end> waiting_flows::start_waits(database& db, const group_commit& batch, steady_time now) {
  if (batch.parents.empty() && batch.backfill_roots.empty()) {
    return {};
  }
  std::set<run_id> waiting;
  for (const auto& record : batch.runs) {
    if (record.state == run_state::unknown && record.ended_at &&
        (std::ranges::count(batch.parents, record.id, &parent_end::run) > 0 ||
         std::ranges::count(batch.backfill_roots, record.root) > 0)) {
      waiting.insert(record.id);
      waits_[record.id] = {{record.job, record.id, record.root, record.due_at, record.source},
                           now + late_result_awaited_for};
    }
  }
  auto parents = batch.parents;
  if (!waiting.empty()) {
    db.execute(fmt::format("UPDATE runs SET flow_waits = 1 WHERE id IN ({})", number_list(waiting)));
    std::erase_if(parents, [&waiting](const parent_end& ended) { return waiting.contains(ended.run); });
  }
  return parents;
}

std::vector<parent_end> waiting_flows::overdue(steady_time now) const {
  std::vector<parent_end> ends;
  for (const auto& [run, each] : waits_) {
    if (each.until <= now && ends.size() < waits_ended_at_once) {
      ends.push_back(each.ended);
    }
  }
  return ends;
}

void waiting_flows::forget(const std::vector<parent_end>& ends) {
  for (const auto& ended : ends) {
    waits_.erase(ended.run);
  }
}

void end_flow_waits(database& db, const std::vector<parent_end>& ends, instant now) {
  std::vector<run_id> ids;
  std::vector<run_id> backfill_roots;
  for (const auto& ended : ends) {
    ids.push_back(ended.run);
    if (ended.source == run_source::backfill) {
      backfill_roots.push_back(ended.root);
    }
  }
  // A run whose result has come has told its flow itself.
  std::set<run_id> still_unknown;
  for (const auto& [id, state] : db.select<run_id, run_state>(fmt::format(
           "SELECT id, state FROM runs WHERE id IN ({}) AND flow_waits IS NOT NULL AND ended_at IS NOT NULL",
           number_list(ids)))) {
    if (state == run_state::unknown) {
      still_unknown.insert(id);
    }
  }
  db.execute(fmt::format("UPDATE runs SET flow_waits = NULL WHERE id IN ({})", number_list(ids)));
  auto parents = ends;
  std::erase_if(parents, [&](const parent_end& ended) { return !still_unknown.contains(ended.run); });
  start_children(db, std::move(parents), now);
  advance_backfills(db, backfill_roots, now);
}

}  // namespace tickring::storage
