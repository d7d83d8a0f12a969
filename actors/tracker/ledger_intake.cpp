#include "actors/tracker/run_ledger.hpp"
#include "actors/tracker/wrong_starts.hpp"

namespace tickring {

void run_ledger::change_partitions(inheritance gained, const std::vector<partition_id>& to_give_up) {
  partitions_.gain(gained.partitions);
  outages_.note_takeover(gained, now_.wall);
  std::ranges::copy(gained.notes_covered, std::back_inserter(pending_.notes_done));
  for (const auto& breaker : gained.breakers) {
    breakers_.restore(breaker);
  }
  for (const auto job : gained.alerting_jobs) {
    alarms_.expect_recovery(job);
  }
  if (gained.maintenance) {
    maintenance_ = std::move(gained.maintenance);
    follow_maintenance();
  }
  adopt(std::move(gained.open_runs));
  partitions_.give_up(to_give_up, now_.steady);
}

/// For runs that were stored by someone else, and that the job may have outgrown since.
void run_ledger::adopt(std::vector<fire> runs) {
  std::vector<open_run*> entries;
  for (auto& each : runs) {
    const auto id = each.record.id;
    track(std::move(each));
    entries.push_back(table_.find(id));
  }
  for (auto* entry : entries) {
    if (entry != nullptr && entry->lane != nullptr &&
        still_wanted(*entry, {dispatch_phase::ahead, dispatch_phase::waiting}) && entry->active()) {
      breakers_.run_started(*entry->job, entry->record);
    }
  }
}

void run_ledger::track(fire added) {
  // A partition may have been handed over since it was read. Its new owner reads it again.
  auto* entry = partitions_.holds(*added.job) ? table_.add(std::move(added)) : nullptr;
  if (entry == nullptr) {
    return;
  }
  if (entry->is_delayed()) {
    entry->share = delayed_.share_for(entry->record);
  }
  if (!entry->record.ended_at) {
    table_.join_lane(*entry);
  }
  for_each_dispatch(*entry, [this](const dispatch_ref& each) {
    const auto& record = each.record();
    each.entry.was_marked = each.entry.was_marked || !record.address.empty();
    if (record.ended_at) {
      table_.apply(each, dispatch_event::found_ended);
    } else if (record.address.empty()) {
      await_start(each);
    } else {
      begin_doubt(each);
    }
  });
  slots_.count_if_under_way(*entry);
  if (entry->lane == nullptr) {
    // It was read for a late result. If that changes nothing, it goes again with the next commit.
    table_.apply({*entry, 0}, dispatch_event::amended);
  }
}

void run_ledger::track_planned(fire added) {
  const auto& record = added.record;
  const bool is_ahead = record.due_at > now_.wall && record.due_at <= now_.wall + settings_.preread_window &&
                        record.dispatches.front().start_at == record.due_at;
  if (!is_ahead || !partitions_.holds(*added.job) || partitions_.is_bound_elsewhere(*added.job)) {
    return track(std::move(added));
  }
  orders_.starts.push_back({record.due_at, record.id});
  table_.add_dormant(record.id, std::move(added.job), record.due_at);
}

void run_ledger::note_missed(const std::vector<job_id>& jobs) {
  for (const auto job : jobs) {
    alarms_.expect_recovery(job);
  }
}

void run_ledger::hear(news changes) {
  if (changes.maintenance) {
    maintenance_ = std::move(changes.maintenance);
    std::ranges::copy(changes.maintenance_notes, std::back_inserter(maintenance_notes_));
    follow_maintenance();
  }
  delayed_.expect(changes.delayed);
  for (const auto& revised : changes.jobs) {
    if (partitions_.holds(*revised.job)) {
      revise_job(revised);
    }
  }
  std::vector<fire> added_runs;
  for (auto& [note, added] : changes.runs) {
    if (partitions_.holds(*added.job)) {
      added_runs.push_back(std::move(added));
      note_done(note);
    }
  }
  adopt(std::move(added_runs));
  for (const auto& granted : changes.slots) {
    take_slot(granted);
  }
  for (const auto& asked : changes.cancels) {
    if (partitions_.all().contains(asked.partition)) {
      cancel(asked);
    }
  }
}

void run_ledger::note_done(std::int64_t note) {
  pending_.notes_done.push_back(note);
}

void run_ledger::revise_job(const news::job_revised& revised) {
  const auto lanes = table_.lanes_of(revised.job->id);
  breakers_.job_revised(*revised.job);
  if (revised.alerting) {
    alarms_.expect_recovery(revised.job->id);
  }
  if (partitions_.follow_move(*revised.job)) {
    // The note stays for the next owner, even if a second change has made that this node.
  } else if (lanes.empty()) {
    note_done(revised.note);
  } else {
    lanes.front()->notes.push_back({revised.note, revised.job->revision});
  }
  std::vector<open_run*> entries;
  for (auto* lane : lanes) {
    table_.wake(*lane);
    table_.lane_changed(*lane);
    entries.insert(entries.end(), lane->runs.begin(), lane->runs.end());
  }
  for (auto* entry : entries) {
    const bool newly_paused = revised.job->paused && !entry->job->paused && !entry->is_delayed();
    entry->job = revised.job;
    const bool is_held = entry->is_paused_step();
    if (withdraw_if_off_schedule(*entry)) {
      continue;
    }
    slots_.review(*entry);
    table_.run_changed(*entry);
    for_each_dispatch(*entry, open_phases, [&](const dispatch_ref& each) {
      const auto& record = each.record();
      each.part().wait_until.reset();
      if (each.phase() == dispatch_phase::needs_executor || each.phase() == dispatch_phase::needs_id) {
        table_.apply(each, dispatch_event::released);
      }
      auto objection = entry->why_unwanted();
      if (!objection && newly_paused && !is_held && record.attempt > 1 &&
          each.phase() < dispatch_phase::sending) {
        objection = reason_code::job_paused;
      }
      if (objection && each.phase() < dispatch_phase::sending) {
        end(each, run_state::cancelled, make_reason(*objection));
      } else if (each.phase() == dispatch_phase::sending &&
                 (objection || is_held || waits_for_maintenance(*entry))) {
        orders_.withdrawals.add(record.group, record.address, record.id);
      }
    });
  }
}

void run_ledger::take_slot(const news::slot_granted& granted) {
  if (!partitions_.all().contains(granted.partition)) {
    return;
  }
  note_done(granted.note);
  if (auto* entry = table_.find(granted.run);
      entry != nullptr && group_slots::take_grant(*entry, granted.ticket)) {
    table_.run_changed(*entry);
  }
}

void run_ledger::cancel(const news::cancel_asked& asked) {
  auto* entry = table_.find(asked.run);
  if (entry == nullptr || entry->lane == nullptr) {
    note_done(asked.note);
    return;
  }
  entry->cancel_notes.push_back(asked.note);
  entry->lane->has_cancel_notes = true;
  table_.run_changed(*entry);
  const auto reason = make_reason(reason_code::cancelled, {{"user", asked.by}});
  if (asked.shard) {
    return cancel_shard(*entry, *asked.shard, reason);
  }
  for_each_dispatch(*entry, open_phases,
                    [&](const dispatch_ref& each) { stop(each, stop_cause::cancelled, reason); });
}

/// Whether it is an unsent fire that is due too far ahead to have been planned by the present clock. One of
/// an earlier schedule would not be planned again, so it keeps its record and waits.
bool run_ledger::is_premature(const open_run& entry) const {
  const auto& record = entry.record;
  return record.due_at > now_.wall + settings_.preread_window + least_clock_jump &&
         record.source == run_source::schedule && record.attempt == 1 &&
         record.revision >= entry.job->schedule_revision &&
         std::ranges::all_of(entry.parts,
                             [](const progress& part) { return part.phase() < dispatch_phase::sending; });
}

void run_ledger::withdraw(open_run& entry) {
  // It may have been let through as the trial.
  breakers_.run_ended(*entry.job, entry.record, now_.wall);
  slots_.release(entry);
  table_.withdraw(entry);
}

bool run_ledger::withdraw_if_off_schedule(open_run& entry) {
  auto& record = entry.record;
  const auto& target = *entry.job;
  if (is_premature(entry)) {
    // A `delay` job goes on from now, and any other has this time planned again when it comes.
    const bool is_delay = target.spec.schedule.kind == schedule_kind::delay;
    const auto next_due =
        is_delay ? record.due_at : target.timetable.next_after(record.due_at - std::chrono::seconds{1});
    if (next_due && !target.paused) {
      pending_.cursors.push_back(
          {target.id, record.revision, *next_due, delay_from(target, now_.wall), record.id});
    }
    withdraw(entry);
    return true;
  }
  if (record.source != run_source::schedule || record.revision >= target.schedule_revision ||
      record.due_at <= target.schedule_from || record.state != run_state::planned) {
    return false;
  }
  if (!entry.was_marked) {
    withdraw(entry);
    return true;
  }
  // The new plan finds this due time taken, so the run stands for it, also once its mark has been wiped.
  // A `delay` moves on from a taken time, and must not get a second chain of runs. A deleted job has no new
  // plan, and would get one if this run were planned again.
  if (target.spec.schedule.kind != schedule_kind::delay && !target.deleted) {
    record.revision = target.revision;
    table_.apply({entry, 0}, dispatch_event::amended);
  }
  return false;
}

}  // namespace tickring
