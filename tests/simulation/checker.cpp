#include "tests/simulation/checker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "messages/time/time_text.hpp"
#include "tests/simulation/due_times.hpp"

namespace tickring::simulation {
namespace {

using namespace std::chrono_literals;
using harness::execution;
using harness::execution_state;

constexpr duration lateness_allowed = 50ms;

class job_checker {
public:
  job_checker(const history& past, const job_story& story, std::vector<violation>& found)
      : past_(past), story_(story), due_(past, story), found_(found) {
    for (const auto& record : past.runs) {
      if (record.job == story.id) {
        runs_.emplace(record.id, &record);
      }
    }
    for (const auto& seen : past.executions) {
      const bool is_its_own = seen.job->id == story.id || runs_.contains(seen.run);
      if (is_its_own && seen.state != execution_state::turned_away) {
        executions_.push_back(&seen);
      }
      if (may_start_twice(seen)) {
        perhaps_doubled_.insert(seen.id);
      }
    }
  }

  void check_all() {
    check_due_times();
    check_delay_goes_on();
    check_children();
    check_repeats();
    for (const auto& [id, record] : runs_) {
      check_run(*record);
    }
    for (const auto* seen : executions_) {
      check_execution(*seen);
    }
    if (story_.exclusive) {
      check_overlap();
    }
    if (story_.punctual) {
      check_punctuality();
    }
    if (story_.patient) {
      check_none_was_dropped();
    }
  }

private:
  void demand(bool holds, promise kind, run_id subject, std::string_view otherwise) {
    if (!holds) {
      found_.push_back({kind, fmt::format("{}, run {}: {}", story_.name, subject, otherwise)});
    }
  }

  void check_due_times() {
    std::map<due_time, std::vector<const run*>> records;
    for (const auto& [id, record] : runs_) {
      if (record->source != run_source::schedule) {
        continue;
      }
      const auto last = record->missed_until.value_or(record->due_at);
      std::int64_t covered = 0;
      for (auto due = due_.owed.lower_bound(record->due_at); due != due_.owed.end() && *due <= last; ++due) {
        records[*due].push_back(record);
        ++covered;
      }
      if (last > record->due_at && due_.owed.contains(last) &&
          !due_.was_planned_again(record->due_at, last)) {
        demand(covered == record->missed_count, promise::one_record, id,
               "its count of missed times is wrong");
      }
    }
    for (const auto due : due_.owed) {
      if (const auto& found = records[due]; found.size() != 1 && !is_in_an_old_range(due, found)) {
        found_.push_back({promise::one_record,
                          fmt::format("{}: {} has {} records", story_.name, format_time(due), found.size())});
        return;
      }
    }
  }

  /// A schedule was set, or a `delay` went on, while the clock was behind, and found this time inside an
  /// earlier `missed` range.
  bool is_in_an_old_range(due_time due, const std::vector<const run*>& records) const {
    const auto ranges =
        std::ranges::count_if(records, [](const run* each) { return each->missed_count > 1; });
    const bool delay_went_on = std::ranges::any_of(due_.delays, [due](const delay_period& delay) {
      return delay.clock_went_back && delay.span.contains(due);
    });
    return records.size() > 1 && ranges >= std::ssize(records) - 1 &&
           (delay_went_on || due_.was_planned_again(due, due));
  }

  /// A `delay` job is due no sooner than its interval after it was set, or after its last due time.
  bool fits_a_delay(const run& record) const {
    return std::ranges::any_of(due_.delays, [&](const delay_period& delay) {
      const bool too_soon = std::ranges::any_of(runs_, [&](const auto& each) {
        const auto& other = *each.second;
        return other.source == run_source::schedule && other.revision == record.revision &&
               other.due_at < record.due_at && record.due_at < other.due_at + delay.interval;
      });
      return delay.span.contains(record.due_at) && record.due_at >= delay.span.after + delay.interval &&
             (delay.clock_went_back || !too_soon);
    });
  }

  /// Its trigger was held up, so it was taken for never sent. Its record then went the way of any unsent one:
  /// a change of schedule or a step back of the clock withdrew it, or it was planned again after an outage.
  bool lost_its_record_while_held_up(const execution& seen) const {
    const bool changed_since = std::ranges::any_of(story_.schedules, [&seen](const schedule_period& period) {
      return period.set_at.wall < seen.due_at && period.set_at.steady > seen.released.steady - 5s;
    });
    const bool planned_again = std::ranges::any_of(runs_, [&seen](const auto& each) {
      const auto& other = *each.second;
      return other.source == run_source::schedule && other.due_at <= seen.due_at &&
             seen.due_at <= other.missed_until.value_or(other.due_at);
    });
    const bool clock_set_back = std::ranges::any_of(past_.clock_steps, [&seen](const auto& step) {
      return step.second.steady >= seen.released.steady && step.second.wall < seen.due_at;
    });
    return (may_start_twice(seen) && (changed_since || planned_again)) ||
           (clock_set_back && (may_start_twice(seen) || !seen.started));
  }

  /// The last schedule of a story is the pause at the end, or its deletion.
  void check_delay_goes_on() {
    const auto& last = *(story_.schedules.end() - 2);
    const auto end = story_.schedules.back().set_at;
    const auto recently = end.wall - last.interval - 3s;
    if (last.kind == rhythm::delay && !past_.was_disturbed({end.steady, end.steady}) &&
        last.set_at.wall < recently) {
      const bool went_on = std::ranges::any_of(runs_, [recently](const auto& each) {
        return each.second->source == run_source::schedule &&
               (each.second->ended_at >= recently || each.second->due_at >= recently);
      });
      demand(went_on, promise::one_record, 0, "its `delay` schedule came to a stop");
    }
  }

  void check_children() {
    std::map<run_id, int> children;
    for (const auto& [id, record] : runs_) {
      const bool only_says_why_not = record->reason.code == reason_code::blocked;
      children[record->root] += record->source == run_source::parent && !only_says_why_not ? 1 : 0;
    }
    for (const auto& parent : past_.runs) {
      if (parent.job == story_.parent) {
        const int expected = parent.state == run_state::succeeded ? 1 : 0;
        demand(children[parent.id] >= expected, promise::one_record, parent.id, "this parent has no child");
        demand(children[parent.id] <= expected, promise::never_twice, parent.id, "it has a child too many");
      }
    }
  }

  void check_repeats() {
    std::map<std::tuple<run_id, int, int>, const execution*> first_copies;
    for (const auto* seen : executions_) {
      if (!seen->started || may_start_twice(*seen)) {
        continue;
      }
      demand(first_copies.try_emplace({seen->run, seen->attempt, seen->shard}, seen).second,
             promise::never_twice, seen->run, "one attempt was started twice");
    }
  }

  void check_run(const run& record) {
    if (is_open(record.state) && past_.awaits_its_true_time(record)) {
      return;
    }
    demand(!is_open(record.state) && record.ended_at, promise::true_state, record.id, "it never ended");
    demand(record.state == run_state::succeeded || record.reason.code != reason_code::none,
           promise::one_record, record.id, "its record gives no reason");
    std::set<int> shards_succeeded;
    for (const auto& part : record.dispatches) {
      // The success of an empty list, or one that a repeat took over, is checked by the results that it
      // gives.
      const bool needed_no_executor =
          record.has_items && part.state == run_state::succeeded && part.address.empty();
      if (!perhaps_doubled_.contains(part.id) && !needed_no_executor) {
        check_dispatch(record, part);
      }
      if (part.state == run_state::succeeded && part.shard < record.shards) {
        shards_succeeded.insert(part.shard);
      }
      const auto most_attempts = 1 + story_.retries + (story_.at_least_once ? 4 : 0);
      demand(part.attempt <= most_attempts, promise::never_twice, record.id, "it has too many attempts");
    }
    demand((record.state == run_state::succeeded) == (std::ssize(shards_succeeded) == record.shards),
           promise::true_state, record.id, "its state does not follow from its shards");
  }

  void check_dispatch(const run& record, const dispatch& part) {
    const auto any_seen = [&](const auto& test) {
      return std::ranges::any_of(executions_,
                                 [&](const execution* seen) { return seen->id == part.id && test(*seen); });
    };
    const bool succeeded =
        any_seen([](const auto& seen) { return seen.state == execution_state::succeeded; });
    const bool started = any_seen([](const auto& seen) { return seen.started.has_value(); });
    const bool stopped = part.stop != stop_cause::none;
    bool is_true = !started;
    if (part.state == run_state::succeeded) {
      is_true = succeeded;
    } else if (part.state == run_state::unknown) {
      is_true = !any_seen([](const auto& seen) { return seen.result_acknowledged; });
    } else if (stopped) {
      const auto ended = last_showing(past_, story_.schedules.front().set_at, *part.ended_at);
      is_true = ended && !any_seen([&](const auto& seen) { return seen.ended->steady > *ended; });
    } else if (part.state == run_state::failed) {
      is_true = !succeeded;
    }
    if (!is_true) {
      demand(false, promise::true_state, record.id,
             fmt::format("dispatch {} is stored as {} ({}), but its executor saw otherwise", part.id,
                         name_of(part.state), part.reason.text));
    }
  }

  void check_execution(const execution& seen) {
    const auto stored = runs_.find(seen.run);
    demand(stored != runs_.end() || lost_its_record_while_held_up(seen), promise::one_record, seen.run,
           "it was sent, and has no record");
    if (stored == runs_.end()) {
      return;
    }
    const auto& record = *stored->second;
    const bool earlier_attempt_allows_it =
        seen.attempt == 1 || std::ranges::any_of(record.dispatches, [&](const dispatch& part) {
          return part.shard == seen.shard && part.attempt == seen.attempt - 1 &&
                 (part.state == run_state::failed || story_.at_least_once);
        });
    demand(earlier_attempt_allows_it, promise::never_twice, seen.run,
           "it got a further attempt without having failed");
    if (record.source == run_source::schedule) {
      demand(due_.owed.contains(seen.due_at) || due_.tolerated.contains(seen.due_at) || fits_a_delay(record),
             promise::one_record, seen.run, "it ran for a time at which the job was not due");
    }
    demand(high_water(past_, seen.released) >= std::max(seen.due_at, seen.start_at), promise::never_early,
           seen.run, "it was sent before its time");
  }

  /// An HTTP job went on at another node, as the one with its call had lost its lease. A jump of the clock
  /// ends every lease for a moment, so the job may have come back by its next run.
  bool stood_in(const execution& seen, const execution& earlier) const {
    const bool leases_ended = std::ranges::any_of(past_.clock_steps, [&](const auto& step) {
      return step.second.wall > step.first.wall + 5s && step.second.steady >= earlier.released.steady &&
             step.second.steady <= seen.arrived.steady;
    });
    return std::holds_alternative<http_action>(seen.job->spec.action) &&
           (seen.node != earlier.node || (past_.nodes > 1 && leases_ended)) &&
           past_.was_disturbed({earlier.arrived.steady, seen.arrived.steady});
  }

  void check_overlap() {
    const execution* latest_to_end = nullptr;
    for (const auto* seen : executions_) {
      if (came_out_of_the_blue(*seen) || perhaps_doubled_.contains(seen->id)) {
        continue;
      }
      if (latest_to_end != nullptr && latest_to_end->run != seen->run &&
          seen->arrived.steady < latest_to_end->ended->steady && !stood_in(*seen, *latest_to_end)) {
        demand(false, promise::overlap, seen->run, fmt::format("it overlapped run {}", latest_to_end->run));
      }
      if (latest_to_end == nullptr || seen->ended->steady > latest_to_end->ended->steady) {
        latest_to_end = seen;
      }
    }
  }

  /// When the wall clock first showed `due`, unless a step took it past.
  std::optional<steady_time> when_due(due_time due) const {
    auto base = story_.schedules.front().set_at;
    for (const auto& [before, after] : past_.clock_steps) {
      if (due <= before.wall) {
        break;
      }
      base = after;
    }
    return due > base.wall ? std::optional(base.steady + (due - base.wall)) : std::nullopt;
  }

  /// What a jump of the clock passed over is held back for a minute, unless the jump is taken back.
  bool is_still_held_back(due_time due) const {
    const auto end = story_.schedules.back().set_at;
    return std::ranges::any_of(past_.lasting_jumps, [&](const auto& jump) {
      const auto& [before, after] = jump;
      // A node knows only that the jump came between two of its looks at the clock.
      const auto noticed_within = past_.was_disturbed({after.steady, after.steady + 1s}) ? 15s : 1s;
      return due > before.wall - 1s && due <= after.wall + noticed_within &&
             end.steady < past_.lasting_jumps.back().second.steady + 65s;
    });
  }

  /// A node that starts while the clock is ahead cannot know it, and takes the wait for an executor to be
  /// over.
  bool was_given_up_after_a_restart(due_time due) const {
    return std::ranges::any_of(runs_, [&](const auto& each) {
      const auto& record = *each.second;
      if (record.due_at != due || record.state != run_state::failed ||
          *record.ended_at < due + patient_jobs_wait) {
        return false;
      }
      return std::ranges::any_of(past_.clock_steps, [&](const auto& step) {
        const auto& [before, after] = step;
        // A stored time is cut to the millisecond.
        const auto given_up = after.steady + (*record.ended_at + 1ms - after.wall);
        return after.wall > before.wall && given_up >= after.steady &&
               past_.was_disturbed({after.steady, given_up});
      });
    });
  }

  /// Once the world has healed, each due time has started or is in doubt.
  void check_none_was_dropped() {
    const auto settled = story_.schedules.back().set_at.wall - 1s;
    for (const auto due : due_.owed) {
      const bool started = std::ranges::any_of(
          executions_, [due](const execution* seen) { return seen->due_at == due && seen->started; });
      const bool in_doubt = std::ranges::any_of(runs_, [due](const auto& each) {
        return each.second->due_at == due && each.second->state == run_state::unknown;
      });
      if (due < settled && due > settled - patient_jobs_wait + 2min && !started && !in_doubt &&
          !is_still_held_back(due) && !was_given_up_after_a_restart(due)) {
        found_.push_back(
            {promise::not_dropped, fmt::format("{}: {} never started", story_.name, format_time(due))});
        return;
      }
    }
  }

  void check_punctuality() {
    for (const auto due : due_.owed) {
      const auto when = when_due(due);
      const bool disturbed = !when || past_.was_disturbed({*when, *when + lateness_allowed});
      if (!disturbed && std::ranges::none_of(executions_, [&](const execution* seen) {
            return seen->due_at == due && seen->released.steady <= *when + lateness_allowed;
          })) {
        found_.push_back({promise::not_late, fmt::format("{}: nothing was wrong at {}, yet it was not sent",
                                                         story_.name, format_time(due))});
      }
    }
  }

  const history& past_;
  const job_story& story_;
  due_times due_;
  std::vector<violation>& found_;
  std::map<run_id, const run*> runs_;
  std::set<dispatch_id> perhaps_doubled_;
  std::vector<const execution*> executions_;  ///< In order of arrival.
};

}  // namespace

std::vector<violation> check(const history& past) {
  if (!past.hang.empty()) {
    return {{promise::not_late, past.hang}};
  }
  auto found = check_flows(past);
  std::ranges::move(check_delayed_runs(past), std::back_inserter(found));
  std::ranges::move(check_fan_outs(past), std::back_inserter(found));
  std::ranges::move(check_why(past), std::back_inserter(found));
  for (const auto& story : past.jobs) {
    job_checker(past, story, found).check_all();
  }
  for (const auto& undone : past.upkeep_left_undone) {
    found.push_back({promise::upkeep, undone});
  }
  for (const auto id : past.run_by_hand) {
    if (std::ranges::count(past.runs, id, &run::id) != 1) {
      found.push_back({promise::one_record, fmt::format("run {}, started by hand, has no record", id)});
    }
  }
  return found;
}

}  // namespace tickring::simulation
