// The part of `scheduler_store` that writes a group commit.

#include <fmt/core.h>

#include <algorithm>

#include "storage/alerts/signals.hpp"
#include "storage/flows/backfills.hpp"
#include "storage/flows/items.hpp"
#include "storage/flows/slots.hpp"
#include "storage/records/long_results.hpp"
#include "storage/records/missed_ranges.hpp"
#include "storage/records/outputs.hpp"
#include "storage/records/run_rows.hpp"
#include "storage/scheduling/children.hpp"
#include "storage/scheduling/due_cursors.hpp"
#include "storage/scheduling/scheduler_store.hpp"
#include "storage/scheduling/wrong_clock.hpp"
#include "storage/schema.hpp"

namespace tickring::storage {
namespace {

template <class Ids>
void delete_by_id(database& db, std::string_view table, std::string_view key, const Ids& ids) {
  if (!ids.empty()) {
    db.execute(fmt::format("DELETE FROM {} WHERE {} IN ({})", table, key, number_list(ids)));
  }
}

void save_completed_params(database& db, const std::vector<mark>& marks) {
  static const table_shape shape{"runs", {"id", "params"}};
  row_batch rows;
  run_id last = 0;
  for (const auto& each : marks) {
    // The shards of a run come together, and share its values.
    if (each.holds && !each.params.empty() && std::exchange(last, each.run) != each.run) {
      rows.add(each.run, each.params);
    }
  }
  db.update(shape, rows);
}

}  // namespace

commit_receipt scheduler_store::commit(const group_commit& batch) {
  commit_receipt receipt;
  receipt.lease_until = lease_.write([&] {
    save_runs(db_, batch.runs);
    receipt.marks = write_marks(batch.marks);
    keep_records_of_changed_schedules(db_, batch.cursors);
    withdraw_runs(db_, batch.withdrawn, batch.at);
    save_outputs(db_, batch.outputs);
    save_long_results(db_, batch.long_results);
    save_item_lists(db_, batch.item_lists);
    save_breakers(batch.breakers);
    reset_cursors(batch.cursors);
    auto notes_left =
        start_children(db_, waiting_flows_.start_waits(db_, batch, clock_.now().steady), batch.at);
    notes_left += advance_backfills(db_, batch.backfill_roots, batch.at);
    notes_left += change_slots(db_, batch.slots);
    receipt.left_notes = notes_left > 0 || installer_.is_at_work() || !batch.moves.empty();
    delete_by_id(db_, "notes", "id", batch.notes_done);
    move_jobs(batch.moves);
    lease_.release(batch.released);
    signal_alerts(db_, batch.alerts);
  });
  for (const auto note : batch.notes_done) {
    delivered_notes_.erase(note);
  }
  forget_handed_over(batch);
  return receipt;
}

/// The note that asked for the move stays, and is the new owner's now.
void scheduler_store::move_jobs(const std::vector<job_move>& moves) {
  std::vector<job_id> moved;
  std::vector<note> notes;
  for (const auto& [job, open_runs] : moves) {
    const auto sql = fmt::format(
        "UPDATE cursors SET partition_id = home_partition WHERE job_id = ? AND partition_id IN ({})",
        number_list(held_));
    if (db_.execute(sql, {job}) > 0) {
      moved.push_back(job);
      for (const auto id : open_runs) {
        notes.push_back({.kind = note_kind::run_added, .job = job, .subject = id});
      }
    }
  }
  // No copy of the job that names the old partition may be taken for current.
  std::ranges::move(raise_revisions(db_, moved), std::back_inserter(notes));
  leave_notes(db_, notes);
}

void scheduler_store::forget_handed_over(const group_commit& batch) {
  if (batch.released.empty() && batch.moves.empty()) {
    return;
  }
  for (const auto partition : batch.released) {
    held_.erase(partition);
  }
  std::erase_if(delivered_notes_, [&](const auto& delivered) {
    const auto& [job, partition] = delivered.second;
    return !held_.contains(partition) || std::ranges::count(batch.moves, job, &job_move::job) > 0;
  });
}

std::vector<mark> scheduler_store::write_marks(std::vector<mark> marks) {
  static const table_shape run_shape{"runs", {"id", "group_id", "extra_id", "address"}};
  static const table_shape dispatch_shape{
      "dispatches", {"run_id", "attempt", "shard", "id", "group_id", "extra_id", "address"}, 3};
  if (marks.empty()) {
    return marks;
  }
  const auto latest = read_revisions([&] { return jobs_of(marks); }, true);
  const auto without_id = std::ranges::count(marks, 0, &mark::id);
  auto next_id = without_id > 0 ? take_ids(db_, "runs", without_id) : 0;
  row_batch runs;
  row_batch dispatches;
  for (auto& each : marks) {
    each.holds = !is_outdated(latest, each.job, each.revision);
    if (!each.holds) {
      continue;
    }
    each.id = each.id == 0 ? next_id++ : each.id;
    if (each.expanded) {
      dispatches.add(each.run, each.attempt, each.shard, each.id, each.group, each.extra_id, each.address);
    } else {
      runs.add(each.run, each.group, each.extra_id, each.address);
    }
  }
  db_.update(run_shape, runs);
  db_.update(dispatch_shape, dispatches);
  save_completed_params(db_, marks);
  return marks;
}

void scheduler_store::reset_cursors(const std::vector<cursor_reset>& resets) {
  std::multimap<job_id, const cursor_reset*> by_job;
  std::set<job_id> ids;
  for (const auto& reset : resets) {
    by_job.emplace(reset.job, &reset);
    ids.insert(reset.job);
  }
  if (ids.empty()) {
    return;
  }
  row_batch cursors;
  for (auto [job, schedule_revision, next_due] :
       db_.select<job_id, std::int64_t, std::optional<due_time>>(fmt::format(
           "SELECT id, schedule_revision, next_due FROM jobs JOIN cursors ON job_id = id WHERE id IN ({})",
           number_list(ids)))) {
    for (auto [each, end] = by_job.equal_range(job); each != end; ++each) {
      if (const auto& reset = *each->second; reset.revision >= schedule_revision) {
        const auto from = reset.latest_in ? std::min(reset.next_due, round_up(db_.now() + *reset.latest_in))
                                          : reset.next_due;
        next_due = std::min(next_due.value_or(from), from);
      }
    }
    cursors.add(job, next_due);
  }
  db_.update(cursor_shape(), cursors);
  reset_since_read_.merge(ids);
}

void scheduler_store::save_breakers(const std::vector<breaker_state>& breakers) {
  static const table_shape shape{"breakers", {"job_id", "failures", "open_until"}};
  row_batch counting;
  std::vector<job_id> closed;
  for (const auto& breaker : breakers) {
    if (breaker.failures == 0) {
      closed.push_back(breaker.job);
    } else {
      counting.add(breaker.job, breaker.failures, breaker.open_until);
    }
  }
  db_.insert(shape, counting, on_conflict::update);
  delete_by_id(db_, "breakers", "job_id", closed);
}

}  // namespace tickring::storage
