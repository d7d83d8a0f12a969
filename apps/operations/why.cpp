#include "apps/operations/why.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/parse.hpp>

#include "actors/node/node.hpp"
#include "apps/operations/audit.hpp"
#include "apps/operations/effects.hpp"
#include "apps/operations/guard.hpp"
#include "apps/operations/jobs.hpp"
#include "messages/model/roster.hpp"
#include "messages/model/routing_rules.hpp"
#include "messages/model/secrets.hpp"
#include "messages/time/time_text.hpp"
#include "storage/first_of.hpp"
#include "storage/history/runs.hpp"
#include "storage/scheduling/leases.hpp"

namespace tickring::operations {
namespace {

/// How far back a job's audit entries are read to find who paused it.
constexpr std::size_t changes_searched = 200;

constexpr std::string_view outcome_in_words(run_state state) {
  constexpr std::array<std::string_view, 9> words{"is about to start",
                                                  "is waiting to start",
                                                  "is running",
                                                  "succeeded",
                                                  "failed",
                                                  "was cancelled",
                                                  "was skipped",
                                                  "was missed",
                                                  "has an unknown outcome"};
  return words.at(static_cast<std::size_t>(state));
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
  job_explainer(context& call, job_view job) : call_(call), job_(std::move(job)) {}

  explanation explain(std::optional<due_time> at) && {
    say_what_starts_it();
    if (at) {
      say_what_happened_at(*at);
    } else {
      say_what_happened_last();
    }
    say_what_blocks_it();
    say_when_next();
    return {job_.next_run_at, std::move(lines_)};
  }

private:
  template <class... Argument>
  void say(fmt::format_string<Argument...> sentence, Argument&&... arguments) {
    lines_.push_back(fmt::format(sentence, std::forward<Argument>(arguments)...));
  }

  std::string local(instant when) const {
    const auto& zone = job_.spec.schedule.zone;
    return format_local(second_of(when), zone.empty() ? call_.zone : zone);
  }

  /// The latest run of a job that was due at or before `when`.
  std::optional<storage::run_record> run_up_to(job_id job, due_time when) const {
    const storage::run_filter filter{.job = job, .until = when + std::chrono::seconds{1}};
    auto found = storage::list_runs(call_.db, filter, 1);
    while (found.runs.empty() && found.next) {
      found = storage::list_runs(call_.db, filter, 1, *found.next);
    }
    return storage::first_of(std::move(found.runs));
  }

  std::string outcome_of(const run& past) const {
    auto words =
        fmt::format("run {}, due at {}, {}", past.id, local(past.due_at), outcome_in_words(past.state));
    if (past.attempt > 1) {
      words += fmt::format(" (attempt {})", past.attempt);
    }
    if (past.missed_count > 1) {
      words += fmt::format(", like all {} due times up to {}", past.missed_count,
                           local(past.missed_until.value_or(past.due_at)));
    }
    return words + (past.reason.text.empty() ? "." : ": " + past.reason.text);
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
      say("Its schedule is: {}.", job_.timetable.describe());
    } else if (spec.after.empty() && spec.after_any.empty()) {
      say("It has no schedule and no parent, so it runs only when someone starts it.");
    }
    say_parents(spec.after, "all of these have");
    say_parents(spec.after_any, "any of these has");
  }

  void say_parents(const std::vector<std::string>& names, std::string_view how_many) {
    if (names.empty()) {
      return;
    }
    const auto& awaited = job_.spec.wait_for;
    const bool all_by_success =
        std::ranges::none_of(names, [&](const auto& name) { return awaited.contains(name); });
    say("It starts when {} {}: {}.", how_many, all_by_success ? "succeeded" : "ended as its `wait_for` asks",
        fmt::join(names, ", "));
    const auto parents = storage::find_job_stamps(call_.db, names);
    for (const auto& name : names) {
      const auto parent = parents.find(name);
      if (parent != parents.end() && call_.caller.rights.has(group_role::view, parent->second.group)) {
        const auto latest = run_up_to(parent->second.id, second_of(call_.now()));
        say("Its parent {}: {}", name, latest ? outcome_of(*latest) : "it has no run yet.");
      }
    }
  }

  void say_what_happened_last() {
    if (const auto latest = run_up_to(job_.id, second_of(call_.now()))) {
      say("Most recently, {}", outcome_of(*latest));
    } else {
      say("It has not run since it was created, at {}.", local(job_.created_at));
    }
  }

  void say_what_happened_at(due_time at) {
    const auto latest = run_up_to(job_.id, at);
    if (latest && at <= latest->missed_until.value_or(latest->due_at)) {
      say("At that time, {}", outcome_of(*latest));
      return;
    }
    if (at < job_.created_at) {
      say("It did not exist at {}: it was created at {}.", local(at), local(job_.created_at));
    } else if (at > call_.now()) {
      say("{} is still to come.", local(at));
    } else if (const auto pause = pause_at(at)) {
      say("At {} it was paused, by {} since {}.", local(at), pause->user, local(pause->at));
    } else if (at < job_.schedule_from) {
      say("There is no run for {}. Its present schedule holds only from {}.", local(at),
          local(job_.schedule_from));
    } else if (job_.spec.schedule.kind == schedule_kind::delay ||
               job_.timetable.next_after(at - std::chrono::seconds{1}) != at) {
      say("It was not due at {}.", local(at));
      say_if_day_off(at);
    } else {
      say("It was due at {}, but that record is no longer in the history.", local(at));
    }
    if (latest) {
      say("Before that, {}", outcome_of(*latest));
    }
  }

  void say_if_day_off(due_time at) {
    const auto* calendar = job_.timetable.calendar();
    const auto date = local(at).substr(0, local(at).find(' '));
    if (calendar != nullptr && !calendar->is_working(parse_day(date))) {
      say("{} is a day off in the calendar {}.", date, calendar->name);
    }
  }

  void say_what_blocks_it() {
    if (job_.held) {
      say("It is held: it came from XXL-Job, and its schedule starts nothing until `tickring cutover`.");
    } else if (job_.paused) {
      const auto pause = pause_at(call_.now());
      say("It is paused{}, so its schedule starts nothing. It still runs by hand or after a parent.",
          pause ? fmt::format(" (by {} at {})", pause->user, local(pause->at)) : "");
    }
    if (const auto until = storage::breaker_open_until(call_.db, job_.id); until && job_.spec.breaker) {
      say("Its circuit breaker has tripped after repeated failures: fires are skipped until a trial run, "
          "from "
          "{} on, succeeds.",
          local(*until));
    }
    if (job_.bound && std::ranges::count(storage::load_nodes(call_.db), job_.node, &node_record::name) == 0) {
      say("It cannot run now: its node, {}, is not in the cluster. Set `node` to move it.", job_.node);
    }
    const auto known = current_roster(call_);
    if (const auto* group = known->find(job_.group)) {
      say_what_its_group_lacks(*group);
      say_where_it_can_go(*known, *group);
    }
    if (call_.scheduler != nullptr) {
      if (const auto trouble = call_.scheduler->status().trouble; !trouble.empty()) {
        say("The server cannot schedule just now: {}", trouble);
      }
    }
  }

  void say_what_its_group_lacks(const roster_group& group) {
    for (const auto& secret : secrets_used_by(job_.spec)) {
      if (!group.access->secrets.contains(secret)) {
        say("Its runs fail, because the secret {} has no value or is not granted to its group.", secret);
      }
    }
  }

  void say_where_it_can_go(const roster& known, const roster_group& group) {
    const auto obstacle = why_unroutable(known, job_);
    if (obstacle && obstacle->code == reason_code::no_executor) {
      say("It cannot run now: no executor is registered in the group {}.", job_.spec.group);
    } else if (obstacle && obstacle->code != reason_code::executors_unfit) {
      say("It cannot run now: {}.", obstacle->text);
    } else if (std::ranges::none_of(group.executors, takes_work)) {
      say_what_ails_the_executors(group, obstacle.has_value());
    }
  }

  void say_what_ails_the_executors(const roster_group& group, bool cannot_run) {
    std::vector<std::string> troubles;
    for (const auto& executor : group.executors) {
      if (!executor.departed) {
        troubles.push_back(fmt::format("{} is {}", executor.address,
                                       executor.drained ? "drained" : name_of(executor.health)));
      }
    }
    say("No executor in the group {} is fit for it: {}.", job_.spec.group, fmt::join(troubles, "; "));
    if (!cannot_run) {
      say("Its runs are still tried on those that are unreachable.");
    }
  }

  void say_when_next() {
    const auto kind = job_.spec.schedule.kind;
    if (job_.next_run_at) {
      const auto wait = *job_.next_run_at - second_of(call_.now());
      say("It runs next at {}, {}.", local(*job_.next_run_at),
          wait.count() > 0 ? "in " + format_duration(wait) : "which is now due");
    } else if (job_.paused || kind == schedule_kind::none) {
      say("No next run is scheduled.");
    } else if (kind == schedule_kind::delay) {
      say("It runs next {} after its present run ends.", format_duration(job_.spec.schedule.period));
    } else if (kind == schedule_kind::startup) {
      say("It runs next when the server starts again.");
    } else {
      say("No next run is scheduled: its schedule has no time left to come.");
    }
  }

  context& call_;
  job_view job_;
  std::vector<std::string> lines_;
};

}  // namespace

explanation explain_job(context& call, const std::string& name, std::optional<due_time> at) {
  return job_explainer(call, get_job(call, name)).explain(at);
}

}  // namespace tickring::operations
