#include <fmt/core.h>

#include "actors/tracker/run_ledger.hpp"

namespace tickring {

void run_ledger::resume(inheritance left) {
  held_.insert(left.partitions.begin(), left.partitions.end());
  std::ranges::copy(left.notes_covered, std::back_inserter(pending_.notes_done));
  for (const auto& breaker : left.breakers) {
    breakers_.restore(breaker);
  }
  for (const auto job : left.alerting_jobs) {
    alarms_.expect_recovery(job);
  }
  adopt(std::move(left.open_runs));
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
    if (entry != nullptr && entry->lane != nullptr && still_wanted(*entry) && entry->active()) {
      breakers_.run_started(*entry->job, entry->record);
    }
  }
}

void run_ledger::track(fire added) {
  // A partition may have been handed over since it was read. Its new owner reads it again.
  auto* entry = holds(*added.job) ? table_.add(std::move(added)) : nullptr;
  if (entry == nullptr) {
    return;
  }
  if (!entry->record.ended_at) {
    table_.join_lane(*entry);
  }
  for_each_dispatch(*entry, [this](const dispatch_ref& each) { restore_progress(each); });
  count_if_under_way(*entry);
  if (entry->lane == nullptr) {
    // It was read for a late result. If that changes nothing, it goes again with the next commit.
    table_.touch(*entry);
  }
}

void run_ledger::track_planned(fire added) {
  const auto& record = added.record;
  const bool is_ahead = record.due_at > now_.wall && record.dispatches.front().start_at == record.due_at;
  if (!is_ahead || !holds(*added.job) || is_bound_elsewhere(*added.job)) {
    return track(std::move(added));
  }
  orders_.starts.push_back({record.due_at, record.id});
  table_.add_dormant(record.id, std::move(added.job), record.due_at);
}

void run_ledger::restore_progress(const dispatch_ref& each) {
  const auto& record = each.record();
  each.entry.was_marked = each.entry.was_marked || !record.address.empty();
  if (record.ended_at) {
    each.part().at = dispatch_phase::done;
  } else if (record.address.empty()) {
    await_start(each);
  } else {
    begin_doubt(each);
  }
}

void run_ledger::hear(news changes) {
  for (const auto& revised : changes.jobs) {
    if (holds(*revised.job)) {
      revise_job(revised);
    }
  }
  std::vector<fire> added_runs;
  for (auto& [note, added] : changes.runs) {
    if (holds(*added.job)) {
      added_runs.push_back(std::move(added));
      note_done(note);
    }
  }
  adopt(std::move(added_runs));
  for (const auto& granted : changes.slots) {
    take_slot(granted);
  }
  for (const auto& asked : changes.cancels) {
    if (held_.contains(asked.partition)) {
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
  if (revised.job->moving || moving_.contains(revised.job->id)) {
    // The note stays for the next owner, even if a second change has made that this node.
    moving_.insert(revised.job->id);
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
    const bool newly_paused = revised.job->paused && !entry->job->paused;
    entry->job = revised.job;
    if (withdraw_if_off_schedule(*entry)) {
      continue;
    }
    review_slot(*entry);
    for_each_dispatch(*entry, [&](const dispatch_ref& each) {
      const auto& record = each.record();
      auto objection = why_unwanted(each);
      if (!objection && newly_paused && record.attempt > 1 && each.part().at < dispatch_phase::sending) {
        objection = "the job was paused";
      }
      if (objection && each.part().at < dispatch_phase::sending) {
        end(each, run_state::cancelled, *objection);
      } else if (objection && each.part().at == dispatch_phase::sending) {
        orders_.withdrawals.add(record.group, record.address, record.id);
      }
    });
  }
}

void run_ledger::cancel(const news::cancel_asked& asked) {
  auto* entry = table_.find(asked.run);
  if (entry == nullptr || entry->lane == nullptr) {
    note_done(asked.note);
    return;
  }
  entry->cancel_notes.push_back(asked.note);
  table_.lane_changed(*entry->lane);
  const auto reason = asked.by.empty() ? "cancelled" : fmt::format("cancelled by {}", asked.by);
  for_each_dispatch(*entry, [&](const dispatch_ref& each) { stop(each, stop_cause::cancelled, reason); });
}

bool run_ledger::withdraw_if_off_schedule(open_run& entry) {
  auto& record = entry.record;
  const auto& target = *entry.job;
  if (record.source != run_source::schedule || record.revision >= target.schedule_revision ||
      record.due_at <= target.schedule_from || record.state != run_state::planned) {
    return false;
  }
  if (!entry.was_marked) {
    // It may have been let through as the trial.
    breakers_.run_ended(target, record, now_.wall);
    give_up_slot(entry);
    table_.withdraw(entry);
    return true;
  }
  // The new plan finds this due time taken, so the run stands for it, also once its mark has been wiped.
  // A `delay` moves on from a taken time, and must not get a second chain of runs.
  if (target.spec.schedule.kind != schedule_kind::delay) {
    record.revision = target.revision;
    table_.touch(entry);
  }
  return false;
}

std::optional<std::string> run_ledger::why_unwanted(const dispatch_ref& each) const {
  const auto& target = *each.entry.job;
  if (target.deleted) {
    return "the job was deleted";
  }
  if (target.paused && each.entry.record.source == run_source::schedule) {
    return "the job was paused";
  }
  return std::nullopt;
}

}  // namespace tickring
