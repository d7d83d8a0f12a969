#include <fmt/core.h>

#include "actors/tracker/run_ledger.hpp"
#include "messages/model/misfire.hpp"

namespace tickring {

using namespace std::chrono_literals;

void run_ledger::await_start(const dispatch_ref& each) {
  each.part().in_pool.reset();
  const auto& record = each.record();
  const bool has_own_second = record.attempt > 1 || each.entry.record.source == run_source::schedule;
  const bool has_waited = record.attempt == 1 && record.state == run_state::queued;
  if (has_own_second && !has_waited && record.start_at > now_.wall) {
    each.part().at = dispatch_phase::ahead;
    orders_.starts.push_back({record.start_at, each.entry.record.id});
  } else {
    each.part().at = dispatch_phase::waiting;
    table_.lane_changed(*each.entry.lane);
  }
}

void run_ledger::starts_due(const std::vector<ring_timer>& timers) {
  for (const auto& timer : timers) {
    auto* entry = table_.find(timer.run);
    if (entry == nullptr) {
      continue;
    }
    for_each_dispatch(*entry, [&](const dispatch_ref& each) {
      if (each.part().at == dispatch_phase::ahead && each.record().start_at <= timer.at) {
        each.part().at = dispatch_phase::waiting;
        table_.lane_changed(*entry->lane);
      }
    });
  }
}

void run_ledger::admit(open_run& entry) {
  // While its node is away a job's due times still get their records.
  if (is_bound_elsewhere(*entry.job) && !entry.job->moving && !still_wanted(entry)) {
    return;
  }
  if (is_for_another_node(*entry.job)) {
    return review_at(entry, second_of(now_.wall) + 1s);
  }
  if (sending_stopped_ || !still_wanted(entry) || !entry.any_at(dispatch_phase::waiting)) {
    return;
  }
  const auto first =
      std::ranges::find(entry.parts, dispatch_phase::waiting, &progress::at) - entry.parts.begin();
  const auto start_at = entry.record.dispatches[static_cast<std::size_t>(first)].start_at;
  const auto objection =
      entry.active() ? std::nullopt
                     : breakers_.objection(*entry.job, entry.record, std::max<instant>(now_.wall, start_at));
  const auto verdict = judge_overlap(entry, now_.steady);
  const bool may_start = !objection && verdict.ruling == overlap_ruling::start;
  if (!may_start) {
    give_up_slot_if_idle(entry);
  } else if (!has_slot(entry, start_at)) {
    return;
  }
  if (may_start) {
    breakers_.run_started(*entry.job, entry.record);
    for_each_dispatch(entry, [this](const dispatch_ref& each) {
      if (each.part().at == dispatch_phase::waiting) {
        route(each);
      }
    });
  } else if (now_.wall < start_at) {
    // What is in the way may be gone by its second, so nothing is decided until then.
    review_at(entry, start_at);
  } else if (objection) {
    end_waiting(entry, run_state::skipped, *objection);
  } else {
    keep_waiting(entry, verdict);
  }
}

/// Ends what is not to be sent after all. Returns whether the run is still open.
bool run_ledger::still_wanted(open_run& entry) {
  if (withdraw_if_off_schedule(entry)) {
    return false;
  }
  for_each_dispatch(entry, [this](const dispatch_ref& each) {
    auto& record = each.record();
    if (each.part().at > dispatch_phase::waiting) {
      return;
    }
    if (record.stop != stop_cause::none) {
      end_as_stopped(each);
    } else if (const auto objection = why_unwanted(each)) {
      end(each, run_state::cancelled, *objection);
    } else if (each.entry.is_punctual(record)) {
      apply_misfire_policy(each);
    } else if (each.part().at == dispatch_phase::waiting && record.start_at > now_.wall + 1s) {
      // The clock was set back while it waited.
      record.start_at = second_of(now_.wall);
      table_.touch(each.entry);
    }
  });
  return entry.lane != nullptr;
}

// The planner does the same for the due times that have no run yet.
void run_ledger::apply_misfire_policy(const dispatch_ref& each) {
  const auto& target = *each.entry.job;
  const auto due_at = each.entry.record.due_at;
  const auto misfired = last_misfired_second(target, settings_, now_.wall);
  if (due_at > misfired) {
    return;
  }
  const auto is_among_latest = [&](std::int64_t count) {
    return target.timetable.span(due_at, misfired, 0).count <= count;
  };
  const auto policy = target.spec.misfire;
  const bool is_made_up = (policy == misfire_policy::fire_once && is_among_latest(1)) ||
                          (policy == misfire_policy::catch_up && is_among_latest(target.spec.catch_up_limit));
  const bool away = is_bound_elsewhere(target);
  if (is_made_up && away) {
    // It waits for its node, for as long as it is among the latest.
    return;
  }
  ++counts_.misfires;
  if (is_made_up) {
    each.record().start_at = second_of(now_.wall);
    table_.touch(each.entry);
  } else {
    const auto cause = away ? fmt::format("its node, {}, was away: ", target.node) : "";
    end(each, run_state::missed, cause + missed_reason(target, settings_));
  }
}

void run_ledger::keep_waiting(open_run& entry, const overlap_verdict& verdict) {
  auto* const blocker = verdict.blocker;
  const auto blocker_id = blocker != nullptr ? blocker->record.id : 0;
  if (blocker != nullptr) {
    hurry(*blocker);
  }
  // Queues must leave room for the runs of the jobs that are not stuck.
  const bool crowded = entry.record.state == run_state::planned && size() > settings_.max_open_runs / 2;
  switch (verdict.ruling) {
    case overlap_ruling::skip:
      return end_waiting(entry, run_state::skipped,
                         fmt::format("run {} had not ended, and the overlap policy is `skip`", blocker_id));
    case overlap_ruling::overflow:
      return end_waiting(entry, run_state::skipped,
                         fmt::format("the queue behind run {} was full, at its `queue_limit` of {}",
                                     blocker_id, entry.job->spec.queue_limit));
    case overlap_ruling::queue:
      if (crowded) {
        return end_waiting(
            entry, run_state::skipped,
            fmt::format("run {} had not ended, and the server's queues were full", blocker_id));
      }
      break;
    case overlap_ruling::replace:
      replace_others(entry);
      break;
    case overlap_ruling::hold:
      review_at(entry, second_of(now_.wall) + 1s);
      break;
    case overlap_ruling::start:
      break;
  }
  // Behind a run that is not out yet it waits for us and not for the job, so it can still misfire.
  if (blocker != nullptr && blocker->is_on_its_way()) {
    entry.lane->awaits_delivery = true;
    return;
  }
  for_each_dispatch(entry, [&](const dispatch_ref& each) {
    if (each.part().at == dispatch_phase::waiting && each.record().state == run_state::planned) {
      each.record().state = run_state::queued;
      each.record().reason = blocker_id != 0 ? fmt::format("waiting for run {}", blocker_id)
                                             : "waiting for an earlier run to be ended";
      table_.touch_in_passing(entry, now_.steady);
    }
  });
}

void run_ledger::replace_others(open_run& entry) {
  const auto reason = fmt::format("replaced by run {}", entry.record.id);
  bool is_older = true;
  for (auto* other : std::vector(entry.lane->runs)) {
    is_older = is_older && other != &entry;
    if (other != &entry && (is_older || other->active())) {
      for_each_dispatch(*other, [&](const dispatch_ref& each) { stop(each, stop_cause::replaced, reason); });
    }
  }
}

void run_ledger::end_waiting(open_run& entry, run_state state, const std::string& reason) {
  for_each_dispatch(entry, [&](const dispatch_ref& each) {
    if (each.part().at == dispatch_phase::waiting) {
      end(each, state, reason);
    }
  });
}

void run_ledger::route(const dispatch_ref& each) {
  const auto& [target, record] = std::tie(each.entry.job, each.entry.record);
  each.part().at = dispatch_phase::routing;
  route_request request{
      .run = record.id,
      .index = each.index,
      .job = target,
      .split = target->spec.route == route_strategy::broadcast && record.dispatches.size() == 1,
      .shard = each.record().shard,
      .avoid = each.part().avoid,
      .only_on = record.only_on};
  for (const auto& earlier : std::span(record.dispatches).first(each.index)) {
    if (earlier.shard == request.shard) {
      request.preferred = earlier.address;
    }
  }
  const bool slow = pools_.is_slow(target->id, now_.steady);
  each.part().in_pool.reset(&++(slow ? slow_pool_depth_ : fast_pool_depth_));
  (slow ? orders_.slow_routes : orders_.fast_routes).push_back(std::move(request));
}

std::size_t run_ledger::ask_marks(const std::vector<route_decision>& decisions) {
  const auto marks_before = pending_.marks.size();
  for (const auto& decision : decisions) {
    auto* entry = table_.find(decision.run);
    if (entry == nullptr || entry->parts[decision.index].at != dispatch_phase::routing) {
      continue;
    }
    const dispatch_ref each{*entry, decision.index};
    if (decision.revision != entry->job->revision || sending_stopped_) {
      await_start(each);
    } else if (!decision.address.empty()) {
      for (std::size_t shard = 1; shard <= decision.further.size(); ++shard) {
        auto copy = each.record();
        copy.id = 0;
        copy.shard = entry->record.shards++;
        entry->record.dispatches.push_back(std::move(copy));
        entry->parts.emplace_back();
        add_mark({*entry, shard}, decision.further[shard - 1]);
      }
      if (!decision.further.empty()) {
        table_.touch(*entry);
      }
      add_mark(each, decision.address);
    } else if (now_.wall < each.record().start_at) {
      try_again_at(each, each.record().start_at);
    } else if (each.part().avoid.empty()) {
      end(each, run_state::failed, decision.failure);
    } else {
      end(each, run_state::failed, fmt::format("{}: {}", decision.failure, each.record().reason));
    }
  }
  return pending_.marks.size() - marks_before;
}

void run_ledger::add_mark(const dispatch_ref& each, const std::string& address) {
  const auto& target = *each.entry.job;
  const auto& record = each.record();
  each.part().at = dispatch_phase::marking;
  pending_.marks.push_back({.run = each.entry.record.id,
                            .index = each.index,
                            .attempt = record.attempt,
                            .shard = record.shard,
                            .expanded = each.entry.parts.size() > 1,
                            .job = target.id,
                            .revision = target.revision,
                            .group = target.group,
                            .address = address,
                            .id = record.id});
}

std::vector<executor_batch<trigger>> run_ledger::clear(std::span<const mark> marks, steady_time lease_until) {
  by_executor<trigger> triggers;
  for (const auto& granted : marks) {
    auto* entry = table_.find(granted.run);
    if (entry == nullptr) {
      continue;
    }
    const dispatch_ref each{*entry, granted.index};
    auto& record = each.record();
    auto& part = each.part();
    if (part.at != dispatch_phase::marking) {
      // It ended meanwhile, so the mark is to be wiped.
      table_.touch(*entry);
      continue;
    }
    if (!granted.holds && granted.revision == entry->job->revision) {
      // The job has changed, and the news is on its way.
      try_again_at(each, second_of(now_.wall) + 1s);
      continue;
    }
    record.id = granted.id;
    table_.index_dispatch(each);
    if (granted.revision != entry->job->revision || sending_stopped_) {
      take_back(each);
      continue;
    }
    record.address = granted.address;
    record.group = granted.group;
    entry->was_marked = true;
    part.at = dispatch_phase::sending;
    part.report_due = true;
    part.revision = granted.revision;
    part.send_by = send_deadline(each);
    triggers.add(granted.group, granted.address,
                 {record.id, granted.run, job_for_executor(*entry), entry->record.due_at, record.start_at,
                  record.attempt, record.shard, entry->record.shards, entry->record.param,
                  std::min(part.send_by, lease_until), pools_.is_slow(granted.job, now_.steady),
                  settings_.tracing, entry->parents});
  }
  return triggers.take();
}

/// For a dispatch that was marked, and is known not to have been sent.
void run_ledger::take_back(const dispatch_ref& each) {
  each.record().address.clear();
  table_.touch(each.entry);
  table_.lane_changed(*each.entry.lane);
  await_start(each);
}

void run_ledger::try_again_at(const dispatch_ref& each, due_time second) {
  each.part().in_pool.reset();
  each.part().at = dispatch_phase::waiting;
  review_at(each.entry, second);
}

steady_time run_ledger::send_deadline(const dispatch_ref& each) const {
  const auto& record = each.record();
  const auto threshold = misfire_threshold_of(*each.entry.job, settings_);
  const auto until_start = record.start_at - now_.wall;
  if (each.entry.is_punctual(record)) {
    return now_.steady + until_start + threshold;
  }
  return now_.steady + std::max(until_start, 0us) + std::max<duration>(threshold, 5s);
}

}  // namespace tickring
