#include "storage/scheduling/replanning.hpp"

#include <fmt/core.h>

#include "messages/model/misfire.hpp"
#include "storage/records/run_states.hpp"

namespace tickring::storage {
namespace {

/// The job's present schedule planned it, and nothing has happened to it since.
bool is_only_planned(const fire& open) {
  const auto& record = open.record;
  const auto& first = record.dispatches.front();
  // One that has claimed a group's slot is left to the ledger, which frees the slot when it ends the run.
  return !open.extras && !open.job->paused && record.source == run_source::schedule &&
         record.state == run_state::planned && record.revision >= open.job->schedule_revision &&
         record.dispatches.size() == 1 && first.address.empty() && first.start_at == record.due_at &&
         first.stop == stop_cause::none;
}

void leave_out_jobs_with_later_ranges(database& db, std::map<job_id, job_cursor>& overdue) {
  auto earliest = due_time::max();
  for (const auto& [job, cursor] : overdue) {
    earliest = std::min(earliest, *cursor.next_due);
  }
  for (const auto& [job, due_at] : db.select<job_id, due_time>("SELECT job_id, due_at FROM runs WHERE " +
                                                                   runs_in_state(run_state::missed) +
                                                                   " AND due_at > ? AND missed_count > 1",
                                                               {earliest})) {
    if (const auto found = overdue.find(job); found != overdue.end() && found->second.next_due < due_at) {
      overdue.erase(found);
    }
  }
}

auto stored_cursors(database& db, const std::map<job_id, job_cursor>& jobs) {
  std::vector<job_id> ids;
  ids.reserve(jobs.size());
  for (const auto& [job, cursor] : jobs) {
    ids.push_back(job);
  }
  return db.select<job_id, std::optional<due_time>>(
      fmt::format("SELECT job_id, next_due FROM cursors WHERE job_id IN ({})", number_list(ids)));
}

}  // namespace

std::map<job_id, job_cursor> find_overdue_plans(const std::vector<fire>& open_runs,
                                                const scheduler_settings& settings, instant now) {
  std::map<job_id, job_cursor> overdue;
  for (const auto& open : open_runs) {
    const auto due_at = open.record.due_at;
    if (is_only_planned(open) && is_misfire(*open.job, settings, due_at, now)) {
      auto& first = overdue.try_emplace(open.job->id, job_cursor{open.job, due_at}).first->second.next_due;
      first = std::min(*first, due_at);
    }
  }
  return overdue;
}

void take_back_plans(database& db, std::map<job_id, job_cursor> overdue, std::vector<fire>& open_runs) {
  leave_out_jobs_with_later_ranges(db, overdue);
  std::vector<run_id> ids;
  std::erase_if(open_runs, [&](const fire& open) {
    const bool goes = overdue.contains(open.job->id) && is_only_planned(open);
    if (goes) {
      ids.push_back(open.record.id);
    }
    return goes;
  });
  db.execute(fmt::format("DELETE FROM runs WHERE id IN ({})", number_list(ids)));
  row_batch cursors;
  for (const auto& [job, stored] : stored_cursors(db, overdue)) {
    // It is further back already if the clock has been wrong.
    const auto first = *overdue.at(job).next_due;
    cursors.add(job, std::min(first, stored.value_or(first)));
  }
  db.update({"cursors", {"job_id", "next_due"}}, cursors);
}

}  // namespace tickring::storage
