#include <fmt/core.h>

#include "actors/tracker/run_ledger.hpp"
#include "actors/tracker/run_summary.hpp"
#include "messages/time/time_text.hpp"

namespace tickring {
namespace {

using namespace std::chrono_literals;

constexpr duration trigger_may_travel_for = 1s;
constexpr duration doubt_holds_others_for = 2s;
constexpr duration between_routine_questions = 20s;
constexpr duration between_pressing_questions = 1s;
/// The executor enforces a timeout too, and knows better when the run began.
constexpr duration timeout_grace = 1s;
constexpr duration longest_without_news = 10min;
/// Java executors send a failed callback again on a 30 s cycle.
constexpr duration late_result_expected_within = 45s;
constexpr int most_deliveries = 5;
/// When more runs than this are waited for, the cause is load, and questions would only add to it.
constexpr std::size_t most_hurried_a_second = 1000;

/// A run of the same job that this executor accepted after the doubt about `each` began.
std::optional<log_reference> later_run_than(const dispatch_ref& each) {
  const auto& address = each.record().address;
  const auto& last = each.entry.lane->last_finished;
  if (last.address == address && last.accepted_at > each.part().since) {
    return last.log;
  }
  for (const auto* other : each.entry.lane->runs) {
    for (std::size_t index = 0; index < other->parts.size(); ++index) {
      const auto& record = other->record.dispatches[index];
      if (record.state == run_state::running && record.address == address &&
          record.started_at > each.record().start_at && other->parts[index].since > each.part().since) {
        return log_reference{record.id, record.start_at};
      }
    }
  }
  return std::nullopt;
}

/// Stock executors run a job's dispatches one after the other, so a later one's end proves an earlier one's.
bool was_overtaken(const dispatch_ref& each) {
  const auto& last = each.entry.lane->last_finished;
  return last.address == each.record().address && last.accepted_at > each.part().since + 500ms;
}

}  // namespace

void run_ledger::tick(const std::vector<ring_timer>& reviews, std::chrono::seconds stepped_back) {
  orders_.ended_unlisted = std::exchange(unlisted_this_second_, 0);
  listed_this_second_ = 0;
  hurried_this_second_ = 0;
  pools_.forget_recovered(now_.steady);
  if (stepped_back > 0s) {
    follow_clock_back(stepped_back);
  }
  for (const auto& timer : reviews) {
    if (auto* entry = table_.find(timer.run);
        entry != nullptr && entry->review_at && entry->review_at <= timer.at) {
      entry->review_at.reset();
      review(*entry);
    }
  }
  for (const auto id : std::exchange(newly_running_, {})) {
    if (auto* entry = table_.find(id)) {
      review(*entry);
    }
  }
}

// Due times stay where they are on the wall clock. Waits keep their length.
void run_ledger::follow_clock_back(std::chrono::seconds by) {
  breakers_.shift_pauses(-by);
  table_.wake_all();
  for (auto* entry : table_.all()) {
    entry->review_at.reset();
    for_each_dispatch(*entry, [&](const dispatch_ref& each) {
      auto& record = each.record();
      if (each.part().at == dispatch_phase::sending) {
        orders_.withdrawals.add(record.group, record.address, record.id);
      } else if (each.part().at <= dispatch_phase::waiting) {
        if (record.attempt > 1) {
          record.start_at -= by;
          table_.touch(*entry);
        }
        await_start(each);
      }
    });
    review(*entry);
  }
}

void run_ledger::begin_watch(const dispatch_ref& each) {
  auto& record = each.record();
  auto& part = each.part();
  record.state = run_state::running;
  if (record.stop == stop_cause::none) {
    record.reason.clear();
  }
  part.at = dispatch_phase::watched;
  part.since = part.heard_at = now_.steady;
  part.next_question = now_.steady + between_routine_questions;
  table_.touch_in_passing(each.entry, now_.steady);
  newly_running_.push_back(each.entry.record.id);
  if (record.stop != stop_cause::none) {
    kill(each);
  }
}

/// For a trigger with no reply, and for all that was out when the last holder of the lease stopped.
void run_ledger::begin_doubt(const dispatch_ref& each) {
  const auto& started_at = each.record().started_at;
  auto& part = each.part();
  part.at = dispatch_phase::watched;
  part.lost_touch = true;
  part.heard_at = now_.steady;
  part.since = now_.steady - (started_at ? std::max(now_.wall - *started_at, 0us) : 0us);
  each.entry.holds_others_until = now_.steady + doubt_holds_others_for;
  inquire(each, started_at ? 0s : trigger_may_travel_for);
}

void run_ledger::review(open_run& entry) {
  if (entry.any_at(dispatch_phase::waiting)) {
    table_.lane_changed(*entry.lane);
  }
  for_each_dispatch(entry, [&](const dispatch_ref& each) {
    const auto& part = each.part();
    if (part.at != dispatch_phase::watched || part.asking != 0 || part.killing) {
      return;
    }
    // A run that seems to have timed out is asked about first: it may be only its result that is late.
    const auto timeout = timeout_of(each);
    const bool timeout_first =
        timeout && *timeout < part.next_question && each.record().stop == stop_cause::none;
    const auto ask_at = timeout_first ? std::max(*timeout, part.heard_at) : part.next_question;
    if (ask_at <= now_.steady) {
      inquire(each, 0s);
    } else {
      review_at(entry, round_up(now_.wall + std::chrono::ceil<duration>(ask_at - now_.steady)));
    }
  });
}

void run_ledger::review_at(open_run& entry, due_time second) {
  if (!entry.review_at || second < *entry.review_at) {
    entry.review_at = second;
    orders_.reviews.push_back({second, entry.record.id});
  }
}

/// Another run waits for this one, whose result may have been lost.
void run_ledger::hurry(open_run& blocker) {
  for_each_dispatch(blocker, [&](const dispatch_ref& each) {
    auto& part = each.part();
    const auto soon = std::max(part.heard_at, part.found_at) + between_pressing_questions;
    if (part.at == dispatch_phase::watched && soon < part.next_question &&
        hurried_this_second_ < most_hurried_a_second) {
      ++hurried_this_second_;
      part.next_question = soon;
      review(blocker);
    }
  });
}

void run_ledger::inquire(const dispatch_ref& each, duration wait_first) {
  const auto& record = each.record();
  const bool in_doubt = !record.started_at;
  each.part().asking = ++last_ticket_;
  orders_.inquiries.add(record.group, record.address,
                        {.id = record.id,
                         .ticket = last_ticket_,
                         .job = each.entry.lane_id(),
                         .start_at = record.start_at,
                         .in_doubt = in_doubt,
                         .may_arrive = record.may_arrive,
                         .wait_first = wait_first,
                         .later_run = in_doubt ? later_run_than(each) : std::nullopt});
}

void run_ledger::found(const std::vector<finding>& findings) {
  for (const auto& outcome : findings) {
    const auto each = table_.find_dispatch(outcome.id);
    if (!each || each->part().asking != outcome.ticket || each->part().at != dispatch_phase::watched) {
      continue;
    }
    each->part().asking = 0;
    auto& entry = each->entry;
    each->part().found_at = now_.steady;
    entry.holds_others_until = {};
    table_.lane_changed(*entry.lane);
    found(*each, outcome);
    if (each->part().at == dispatch_phase::watched) {
      const bool pressing =
          each->record().state != run_state::running || each->record().stop != stop_cause::none;
      each->part().next_question =
          now_.steady + (pressing ? between_pressing_questions : between_routine_questions);
      review_at(entry, second_of(now_.wall) + 1s);
    }
  }
}

void run_ledger::found(const dispatch_ref& each, const finding& outcome) {
  auto& record = each.record();
  if (outcome.kind == finding_kind::running || outcome.kind == finding_kind::over) {
    record.started_at = record.started_at.value_or(record.start_at);
    record.may_arrive = false;
  }
  switch (outcome.kind) {
    case finding_kind::running:
      if (!outcome.exact && record.state == run_state::running && was_overtaken(each)) {
        return end_as_unknown(each, "its executor has gone on to later runs, but no result has come",
                              late_result_expected_within);
      }
      if (std::exchange(record.state, run_state::running) != run_state::running) {
        record.reason = record.stop == stop_cause::none ? "" : record.reason;
        table_.touch(each.entry);
      }
      return still_there(each);
    case finding_kind::unclear_busy:
      show_unknown(each, "the trigger got no reply, and its executor cannot say whether it started");
      return still_there(each);
    case finding_kind::never_started:
      if (record.state == run_state::unknown) {
        record.state = record.attempt == 1 ? run_state::planned : run_state::queued;
      }
      record.reason = record.stop == stop_cause::none ? "" : record.reason;
      record.may_arrive = false;
      return take_back(each);
    case finding_kind::over:
      return end_as_unknown(each, "it is no longer running on its executor, but no result has come",
                            late_result_expected_within);
    case finding_kind::unclear_idle:
      return end_as_unknown(each, "the trigger got no reply, and its executor cannot say whether it ran", 0s);
    case finding_kind::executor_gone:
      if (is_bound_elsewhere(*each.entry.job)) {
        // That node may only be cut off. It can tell when it is back, and nothing starts until then.
        return show_unknown(each, fmt::format("its node, {}, is not in the cluster", each.entry.job->node));
      }
      return end_as_unknown(each, "its executor went away before it reported a result", 0s);
    case finding_kind::unanswerable:
    case finding_kind::no_answer:
      break;
  }
  heard_nothing(each, outcome.kind == finding_kind::unanswerable);
}

void run_ledger::heard_nothing(const dispatch_ref& each, bool will_never_tell) {
  const auto& record = each.record();
  const auto timeout = timeout_of(each);
  const bool timed_out = timeout && now_.steady >= *timeout;
  if (will_never_tell && (each.part().lost_touch || record.stop != stop_cause::none)) {
    // Waiting would stall the job, for an answer that is not coming.
    end_as_unknown(each, "its executor cannot say what became of it", 0s);
  } else if (will_never_tell && timed_out) {
    still_there(each);
  } else if (now_.steady - each.part().heard_at > longest_without_news) {
    end_as_unknown(each, "its executor does not answer questions about it", 0s);
  } else if (!record.started_at || record.stop != stop_cause::none || timed_out) {
    show_unknown(each, "its executor does not answer");
  }
}

void run_ledger::still_there(const dispatch_ref& each) {
  each.part().heard_at = now_.steady;
  const auto timeout = timeout_of(each);
  if (each.record().stop != stop_cause::none) {
    kill(each);
  } else if (timeout && now_.steady >= *timeout) {
    stop(each, stop_cause::timed_out, "timed out after " + format_duration(*each.entry.job->spec.timeout));
  }
}

/// Ends a dispatch as `unknown`, which frees its slot. A late result still settles it.
void run_ledger::end_as_unknown(const dispatch_ref& each, std::string reason, duration resend_after) {
  if (each.record().stop != stop_cause::none) {
    reason = fmt::format("{}; {}", each.record().reason, reason);
  }
  each.record().state = run_state::unknown;
  if (each.entry.job->spec.delivery == delivery_policy::at_least_once &&
      count_attempts(each.entry.record, each.record().shard, run_state::unknown) < most_deliveries) {
    // It was marked ahead of its second, which may not have come if the clock has been set back since.
    const auto until_start =
        each.record().started_at ? 0ms : std::chrono::ceil<duration>(each.record().start_at - now_.wall);
    add_attempt(each, std::max(resend_after, until_start),
                fmt::format("attempt {} is unknown: {}", each.record().attempt, reason));
  }
  end(each, run_state::unknown, std::move(reason));
}

/// The dispatch may still be at work, so it keeps its slot.
void run_ledger::show_unknown(const dispatch_ref& each, std::string reason) {
  auto& record = each.record();
  if (std::exchange(record.state, run_state::unknown) != run_state::unknown) {
    record.reason = record.stop == stop_cause::none ? std::move(reason) : record.reason;
    table_.touch(each.entry);
    alarms_.run_settled(each.entry.record, now_.wall);
  }
}

/// The cause and the reason are stored at once, so a restart carries on with it.
void run_ledger::stop(const dispatch_ref& each, stop_cause cause, std::string reason) {
  auto& record = each.record();
  const auto at = each.part().at;
  if (at == dispatch_phase::done || record.stop == stop_cause::cancelled ||
      record.stop == stop_cause::replaced) {
    return;
  }
  record.stop = cause;
  record.reason = std::move(reason);
  table_.touch(each.entry);
  if (at < dispatch_phase::sending) {
    end_as_stopped(each);
  } else if (at == dispatch_phase::sending) {
    orders_.withdrawals.add(record.group, record.address, record.id);
  } else if (record.started_at || each.part().asking == 0) {
    kill(each);
  }
}

void run_ledger::kill(const dispatch_ref& each) {
  const auto& record = each.record();
  if (!std::exchange(each.part().killing, true)) {
    ++each.entry.lane->kills_under_way;
    orders_.kills.add(record.group, record.address, {record.id, each.entry.lane_id(), record.start_at});
  }
}

void run_ledger::killed(const kill_report& report) {
  if (auto* lane = table_.find_lane(report.order.job)) {
    --lane->kills_under_way;
    table_.lane_changed(*lane);
  }
  const auto each = table_.find_dispatch(report.order.id);
  if (!each || !std::exchange(each->part().killing, false) || each->part().at != dispatch_phase::watched) {
    return;
  }
  if (!report.ended || report.result_follows) {
    each->part().next_question = now_.steady + between_pressing_questions;
    review(each->entry);
  } else if (each->record().may_arrive) {
    end_as_unknown(*each, "its trigger got no reply, and may yet arrive", 0s);
  } else {
    end_as_stopped(*each);
  }
}

void run_ledger::end_as_stopped(const dispatch_ref& each) {
  const bool timed_out = each.record().stop == stop_cause::timed_out;
  end(each, timed_out ? run_state::failed : run_state::cancelled, each.record().reason);
}

std::optional<steady_time> run_ledger::timeout_of(const dispatch_ref& each) const {
  const auto& timeout = each.entry.job->spec.timeout;
  // Our own executors keep the time themselves, and do not count a wait in their queue.
  if (!timeout || traits_of(each.record()).keeps_time) {
    return std::nullopt;
  }
  // Where runs of a job overlap, this one may have been in the executor's queue until the last one ended.
  const auto& last = each.entry.lane->last_finished;
  const auto began =
      std::max(each.part().since, last.address == each.record().address ? last.ended_at : steady_time{});
  return began + *timeout + timeout_grace;
}

}  // namespace tickring
