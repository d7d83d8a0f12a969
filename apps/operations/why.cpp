#include "apps/operations/why.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/json/parse.hpp>
#include <map>
#include <utility>

#include "actors/node/node.hpp"
#include "apps/operations/audit.hpp"
#include "apps/operations/effects.hpp"
#include "apps/operations/guard.hpp"
#include "apps/operations/jobs.hpp"
#include "apps/operations/maintenance.hpp"
#include "messages/model/roster.hpp"
#include "messages/model/routing_rules.hpp"
#include "messages/model/secrets.hpp"
#include "messages/time/time_text.hpp"
#include "storage/access/secret_grants.hpp"
#include "storage/alerts/incidents.hpp"
#include "storage/delayed/waiting_runs.hpp"
#include "storage/history/requirements.hpp"
#include "storage/history/time_account.hpp"
#include "storage/scheduling/leases.hpp"

namespace tickring::operations {
namespace {

/// How far back a job's audit entries are read to find who paused it.
constexpr std::size_t changes_searched = 200;

constexpr std::chrono::days clock_jumps_named_for{1};
/// A glitch is a jump ahead and a jump back.
constexpr std::size_t most_clock_jumps_named = 2;

line_code code_of_outcome(run_state state) {
  constexpr std::array codes{line_code::run_planned,   line_code::run_queued, line_code::run_running,
                             line_code::run_succeeded, line_code::run_failed, line_code::run_cancelled,
                             line_code::run_skipped,   line_code::run_missed, line_code::run_unknown};
  static_assert(codes.size() == names_of(run_state{}).size());
  return codes.at(static_cast<std::size_t>(state));
}

/// For an executor that takes no work.
line_code code_of_ailment(bool is_drained, executor_health health) {
  if (is_drained) {
    return line_code::executor_drained;
  }
  return health == executor_health::unreachable ? line_code::executor_unreachable
                                                : line_code::executor_unhealthy;
}

/// Whether a change left its job paused; unset if it says nothing of that.
std::optional<bool> leaves_paused(const storage::audit_change& change) {
  if (change.action == "job.run" || change.action == "job.backfill" || !change.after) {
    return std::nullopt;
  }
  const auto after = boost::json::parse(*change.after);
  const auto* paused = after.as_object().if_contains("paused");
  return paused != nullptr && paused->as_bool();
}

class job_explainer {
public:
  job_explainer(context& call, job_view job)
      : call_(call), job_(std::move(job)), maintenance_(describe_maintenance(call, job_.group)) {}

  explanation explain(std::optional<due_time> at) && {
    say_what_starts_it();
    if (at) {
      say_what_happened_at(*at);
    } else {
      say_what_happened_last();
    }
    say_what_blocks_it();
    say_if_clock_jumped();
    say_when_next();
    say_if_delayed_runs_wait();
    return {job_.next_run_at, std::move(lines_)};
  }

private:
  void say(line_code code, std::map<std::string, std::string> values = {},
           std::vector<coded_line> details = {}) {
    lines_.push_back({code, std::move(values), std::move(details)});
  }

  std::string local(instant when) const {
    const auto& zone = job_.spec.schedule.zone;
    return format_local(second_of(when), zone.empty() ? call_.zone : zone);
  }

  /// The latest run of a job that was due at or before `when`.
  std::optional<storage::run_record> run_up_to(job_id job, due_time when) const {
    return storage::find_latest_run(call_.db, {.job = job, .until = when + std::chrono::seconds{1}});
  }

  std::vector<coded_line> outcome_of(const run& past) const {
    std::vector<coded_line> details;
    details.push_back(
        {code_of_outcome(past.state), {{"run", std::to_string(past.id)}, {"due_at", local(past.due_at)}}});
    if (past.attempt > 1) {
      details.push_back({line_code::on_attempt, {{"attempt", std::to_string(past.attempt)}}});
    }
    if (past.missed_count > 1) {
      details.push_back({line_code::like_other_due_times,
                         {{"count", std::to_string(past.missed_count)},
                          {"until", local(past.missed_until.value_or(past.due_at))}}});
    }
    if (past.reason.text.empty()) {
      details.push_back({line_code::without_reason});
    } else {
      details.push_back({.code = line_code::with_reason, .reason = past.reason});
    }
    return details;
  }

  /// The change that began the pause that held at `when`, if one did.
  std::optional<storage::audit_author> pause_at(instant when) const {
    std::optional<storage::audit_author> author;
    for (const auto& entry : storage::list_audit(call_.db, {.job = job_.spec.name}, changes_searched)) {
      const auto paused = leaves_paused(entry.change);
      if (entry.author.at > when || !paused) {
        continue;
      }
      if (!*paused) {
        break;
      }
      author = entry.author;
    }
    return author;
  }

  void say_what_starts_it() {
    const auto& spec = job_.spec;
    if (spec.schedule.kind != schedule_kind::none) {
      say(line_code::schedule, {{"schedule", job_.timetable.describe()}});
    } else if (spec.after.empty() && spec.after_any.empty()) {
      say(line_code::only_by_hand);
    }
    say_parents(spec.after, line_code::after_all_succeed, line_code::after_all_end);
    say_parents(spec.after_any, line_code::after_any_succeeds, line_code::after_any_ends);
    if (spec.schedule.kind != schedule_kind::none && has_parents()) {
      say(line_code::schedule_or_parents);
    }
    say_requirements();
  }

  bool has_parents() const {
    return !job_.spec.after.empty() || !job_.spec.after_any.empty();
  }

  /// They are those of the run that is waiting for them, or else of the next.
  void say_requirements() {
    const auto& names = job_.spec.required;
    if (names.empty()) {
      return;
    }
    const auto now = second_of(call_.now());
    const auto latest = run_up_to(job_.id, now);
    const bool is_waiting = latest && latest->reason.code == reason_code::waiting_for_requirement;
    const auto due_at = is_waiting ? latest->due_at : job_.next_run_at.value_or(now);
    const auto since = previous_due_time(job_, due_at);
    say(line_code::requirements, {{"jobs", fmt::to_string(fmt::join(names, ", "))}, {"since", local(since)}});
    const auto stamps = storage::find_job_stamps(call_.db, names);
    for (const auto& name : names) {
      const auto found = stamps.find(name);
      if (found == stamps.end()) {
        say(line_code::requirement_missing, {{"job", name}});
      } else if (!call_.caller.rights.has(group_role::view, found->second.group)) {
        continue;
      } else if (const auto success = storage::latest_success_since(call_.db, found->second.id, since)) {
        say(line_code::requirement_met, {{"job", name}, {"due_at", local(*success)}});
      } else {
        say(line_code::requirement_not_met, {{"job", name}});
      }
    }
  }

  void say_parents(const std::vector<std::string>& names, line_code by_success, line_code by_wait_for) {
    if (names.empty()) {
      return;
    }
    const auto& awaited = job_.spec.wait_for;
    const bool all_by_success =
        std::ranges::none_of(names, [&](const auto& name) { return awaited.contains(name); });
    say(all_by_success ? by_success : by_wait_for, {{"parents", fmt::to_string(fmt::join(names, ", "))}});
    const auto parents = storage::find_job_stamps(call_.db, names);
    for (const auto& name : names) {
      const auto parent = parents.find(name);
      if (parent != parents.end() && call_.caller.rights.has(group_role::view, parent->second.group)) {
        if (const auto latest = run_up_to(parent->second.id, second_of(call_.now()))) {
          say(line_code::parent_run, {{"parent", name}}, outcome_of(*latest));
        } else {
          say(line_code::parent_never_ran, {{"parent", name}});
        }
      }
    }
  }

  void say_what_happened_last() {
    if (const auto latest = run_up_to(job_.id, second_of(call_.now()))) {
      say(line_code::latest_run, {}, outcome_of(*latest));
    } else {
      say(line_code::never_ran, {{"created_at", local(job_.created_at)}});
    }
  }

  void say_what_happened_at(due_time at) {
    const auto account = storage::account_for_time(call_.db, job_, at, call_.now());
    if (account.cause) {
      say_why_no_record(*account.cause, at);
    }
    if (account.holiday) {
      say(line_code::day_off,
          {{"day", format_day(account.holiday->day)}, {"calendar", account.holiday->calendar}});
    }
    for (const auto& record : account.runs) {
      say(line_code::run_at_that_time, {}, outcome_of(record));
    }
    if (account.before) {
      say(line_code::run_before_that, {}, outcome_of(*account.before));
    }
  }

  void say_why_no_record(storage::no_record_cause cause, due_time at) {
    using enum storage::no_record_cause;
    const auto time = local(at);
    const auto pause = cause == paused || cause == schedule_unknown ? pause_at(at) : std::nullopt;
    if (pause) {
      return say(line_code::was_paused, {{"at", time}, {"user", pause->user}, {"since", local(pause->at)}});
    }
    switch (cause) {
      case did_not_exist:
        return say(line_code::did_not_exist, {{"at", time}, {"created_at", local(job_.created_at)}});
      case still_to_come:
        return say(line_code::still_to_come, {{"at", time}});
      case paused:
        return say(line_code::was_paused_then, {{"at", time}});
      case not_due:
        return say(line_code::was_not_due, {{"at", time}});
      case not_taken_up:
        return say(line_code::not_taken_up, {{"at", time}});
      case pruned:
        return say(line_code::record_pruned, {{"at", time}});
      case perhaps_pruned:
        return say(line_code::history_begins_later, {{"at", time}});
      case schedule_unknown:
        return say(line_code::before_its_schedule, {{"at", time}, {"since", local(job_.schedule_from)}});
    }
  }

  void say_who_paused_it() {
    if (const auto pause = pause_at(call_.now())) {
      say(line_code::paused_by, {{"user", pause->user}, {"since", local(pause->at)}});
    } else {
      say(line_code::paused);
    }
  }

  void say_what_blocks_it() {
    std::ranges::copy(maintenance_, std::back_inserter(lines_));
    if (job_.held) {
      say(line_code::held);
    } else if (job_.paused) {
      say_who_paused_it();
    }
    if (job_.paused && has_parents()) {
      const bool waits = job_.spec.when_paused == paused_step_policy::wait;
      say(waits ? line_code::paused_step_waits : line_code::paused_step_runs);
    }
    if (const auto until = storage::breaker_open_until(call_.db, job_.id); until && job_.spec.breaker) {
      say(line_code::breaker_open, {{"until", local(*until)}});
    }
    if (job_.bound && std::ranges::count(storage::load_nodes(call_.db), job_.node, &node_record::name) == 0) {
      say(line_code::node_absent, {{"node", job_.node}});
    }
    const auto known = current_roster(call_);
    if (const auto* group = known->find(job_.group)) {
      say_what_its_group_lacks(*group);
      say_where_it_can_go(*known, *group);
      say_which_hosts_are_missing(*group);
    }
    if (call_.scheduler != nullptr) {
      if (const auto trouble = call_.scheduler->status().trouble; !trouble.empty()) {
        say(line_code::cannot_schedule, {{"trouble", trouble}});
      }
    }
  }

  void say_what_its_group_lacks(const roster_group& group) {
    for (const auto& secret : secrets_used_by(job_.spec)) {
      if (group.access->secrets.contains(secret)) {
        continue;
      }
      const auto declared = storage::find_declared_secret(call_.db, secret);
      const bool is_stored_and_granted = declared && declared->value && declared->groups.contains(job_.group);
      say(is_stored_and_granted ? line_code::secret_key_missing : line_code::secret_missing,
          {{"secret", secret}});
    }
  }

  void say_where_it_can_go(const roster& known, const roster_group& group) {
    const auto obstacle = why_unroutable(known, job_);
    if (obstacle && obstacle->code == reason_code::no_executor) {
      say(line_code::no_executor, {{"group", job_.spec.group}});
    } else if (obstacle && obstacle->code != reason_code::executors_unfit) {
      lines_.push_back({.code = line_code::cannot_be_routed, .reason = obstacle});
    } else if (std::ranges::none_of(group.executors, takes_work)) {
      say_what_ails_the_executors(group, obstacle.has_value());
    }
  }

  void say_which_hosts_are_missing(const roster_group& group) {
    if (job_.spec.route != route_strategy::every_host) {
      return;
    }
    for (const auto& address : hosts_for(&group)) {
      if (!takes_work(*group.find(address))) {
        lines_.push_back(
            {.code = line_code::host_is_missing, .reason = why_host_is_missing(&group, address)});
      }
    }
  }

  void say_what_ails_the_executors(const roster_group& group, bool cannot_run) {
    std::vector<coded_line> troubles;
    for (const auto& executor : group.executors) {
      if (!executor.departed) {
        troubles.push_back(
            {code_of_ailment(executor.drained, executor.health), {{"address", executor.address}}});
      }
    }
    say(line_code::executors_unfit, {{"group", job_.spec.group}}, std::move(troubles));
    if (!cannot_run) {
      say(line_code::unreachable_are_tried);
    }
  }

  void say_if_clock_jumped() {
    const storage::incident_filter recent{.rule = alert_rule::clock_step,
                                          .opened_since = call_.now() - clock_jumps_named_for};
    auto jumps = storage::list_incidents(call_.db, recent, most_clock_jumps_named);
    std::ranges::reverse(jumps);
    for (const auto& jump : jumps) {
      say(line_code::clock_jumped,
          {{"node", jump.about.subject}, {"at", local(jump.opened_at)}, {"jump", jump.about.cause.english}});
    }
  }

  void say_if_delayed_runs_wait() {
    if (const auto [count, first_due] = storage::summarize_waiting_runs(call_.db, job_.id); count > 0) {
      const auto shown = fmt::format("{}{}", count, count == storage::most_waiting_counted ? "+" : "");
      say(line_code::delayed_runs_wait, {{"count", shown}, {"at", local(first_due)}});
    }
  }

  void say_when_next() {
    const auto kind = job_.spec.schedule.kind;
    if (job_.next_run_at && !maintenance_.empty()) {
      say(line_code::next_run_in_maintenance, {{"at", local(*job_.next_run_at)}});
    } else if (job_.next_run_at) {
      const auto wait = *job_.next_run_at - second_of(call_.now());
      if (wait.count() > 0) {
        say(line_code::next_run, {{"at", local(*job_.next_run_at)}, {"wait", format_duration(wait)}});
      } else {
        say(line_code::next_run_is_due, {{"at", local(*job_.next_run_at)}});
      }
    } else if (job_.paused || kind == schedule_kind::none) {
      say(line_code::no_next_run);
    } else if (kind == schedule_kind::delay) {
      say(line_code::next_run_after_delay, {{"delay", format_duration(job_.spec.schedule.period)}});
    } else if (kind == schedule_kind::startup) {
      say(line_code::next_run_at_startup);
    } else {
      say(line_code::schedule_ended);
    }
  }

  context& call_;
  job_view job_;
  std::vector<coded_line> maintenance_;
  std::vector<coded_line> lines_;
};

}  // namespace

explanation explain_job(context& call, const std::string& name, std::optional<due_time> at) {
  return job_explainer(call, get_job(call, name)).explain(at);
}

}  // namespace tickring::operations
