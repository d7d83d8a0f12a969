#include "actors/alerts/condition_watch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "messages/model/roster.hpp"
#include "messages/time/time_text.hpp"
#include "storage/alerts/signals.hpp"
#include "storage/catalog/calendars.hpp"
#include "storage/history/durations.hpp"
#include "storage/records/run_states.hpp"

namespace tickring {
namespace {

constexpr int too_slow_factor = 3;
constexpr std::size_t runs_averaged = 20;
constexpr std::size_t fewest_runs_averaged = 3;
constexpr int averages_a_pass = 500;

constexpr std::chrono::seconds empty_group_grace{4};
/// After a start, executors are heard of again only at their next heartbeat.
constexpr std::chrono::seconds first_heartbeats_within{35};

std::vector<alert_signal> open_breakers(storage::database& db) {
  std::vector<alert_signal> open;
  for (const auto& [job, failures] :
       db.select<job_id, int>("SELECT job_id, failures FROM breakers JOIN jobs ON id = job_id "
                              "WHERE open_until IS NOT NULL AND live_name IS NOT NULL")) {
    open.push_back(
        {.job = job,
         .cause = fmt::format("after {} failures in a row, its runs are skipped until a trial succeeds",
                              failures)});
  }
  return open;
}

std::optional<duration> average_success(storage::database& db, job_id job) {
  const auto times = storage::recent_durations(db, job, runs_averaged);
  if (times.size() < fewest_runs_averaged) {
    return std::nullopt;
  }
  return std::chrono::ceil<duration>(std::reduce(times.begin(), times.end()) / std::ssize(times));
}

bool is_raised(const std::vector<alert_signal>& raised, job_id job, const std::string& subject) {
  return std::ranges::any_of(raised,
                             [&](const auto& each) { return each.job == job && each.subject == subject; });
}

}  // namespace

void condition_watch::look(storage::database& db, const roster& executors, instant now) {
  storage::set_alerts(db, alert_rule::breaker_open, open_breakers(db));
  storage::set_alerts(db, alert_rule::slow, slow_runs(db, now));
  storage::set_alerts(db, alert_rule::no_executor, empty_groups(db, executors, now));
  storage::set_alerts(db, alert_rule::calendar_ending, storage::ending_calendars(db, now));
  storage::set_alerts(db, alert_rule::deadline, deadlines_.overdue(db, now));
}

std::vector<alert_signal> condition_watch::slow_runs(storage::database& db, instant now) {
  const instant floor = now - slow_floor_;
  const auto long_running = db.select<run_id, job_id, due_time, instant>(
      fmt::format(
          "SELECT id, job_id, due_at, started_at FROM runs WHERE {0} AND expanded = 0 AND started_at <= ? "
          "UNION ALL SELECT runs.id, runs.job_id, runs.due_at, d.started_at FROM runs "
          "JOIN dispatches d ON d.run_id = runs.id WHERE {0} AND d.state = {1} AND d.started_at <= ?",
          storage::runs_in_state(run_state::running), storage::to_number(run_state::running)),
      {floor, floor});
  auto known = std::exchange(averages_, {});
  int left_to_work_out = averages_a_pass;
  bool all_judged = true;
  std::map<job_id, alert_signal> slow;
  for (const auto& [run, job, due_at, started_at] : long_running) {
    averages_.insert(known.extract(job));
    if (!averages_.contains(job)) {
      if (left_to_work_out-- <= 0) {
        all_judged = false;
        continue;
      }
      averages_[job] = average_success(db, job);
    }
    if (const auto average = averages_[job]; average && now - started_at > too_slow_factor * *average) {
      const auto so_far = std::chrono::floor<std::chrono::seconds>(now - started_at);
      slow[job] = {.job = job,
                   .cause = fmt::format("it has been running for {}, and takes {} on average",
                                        format_duration(so_far), format_duration(*average)),
                   .run = run,
                   .due_at = due_at};
    }
  }
  if (!all_judged) {
    for (const auto& raised : storage::raised_alerts(db, alert_rule::slow)) {
      slow.emplace(raised.job, raised);
    }
  }
  std::vector<alert_signal> signals;
  signals.reserve(slow.size());
  for (auto& [job, signal] : slow) {
    signals.push_back(std::move(signal));
  }
  return signals;
}

bool condition_watch::has_unpaused_job(storage::database& db, group_id group) {
  if (!has_unpaused_job_.contains(group)) {
    const auto found = db.select_value<int>(
        "SELECT 1 FROM jobs WHERE group_id = ? AND live_name IS NOT NULL AND paused + 0 = 0 LIMIT 1",
        {group});
    has_unpaused_job_[group] = found.has_value();
  }
  return has_unpaused_job_.at(group);
}

std::vector<alert_signal> condition_watch::empty_groups(storage::database& db, const roster& executors,
                                                        instant now) {
  const auto raised = storage::raised_alerts(db, alert_rule::no_executor);
  if (const auto changes = storage::job_changes_made(db);
      std::exchange(job_changes_seen_, changes) != changes) {
    has_unpaused_job_.clear();
  }
  auto known = std::exchange(empty_since_, {});
  std::vector<alert_signal> empty;
  for (const auto& [id, group] : executors.groups) {
    if (id == builtin_group || std::ranges::any_of(group.executors, takes_work)) {
      seen_staffed_.insert(id);
      continue;
    }
    if (!has_unpaused_job(db, id)) {
      continue;
    }
    const auto since = empty_since_[id] = known.try_emplace(id, now).first->second;
    const bool may_yet_call = !seen_staffed_.contains(id) && now - began_at_ < first_heartbeats_within &&
                              std::ranges::any_of(group.executors, &executor_entry::departed);
    const auto& name = group.access->spec.name;
    if ((now - since >= empty_group_grace && !may_yet_call) || is_raised(raised, 0, name)) {
      empty.push_back(
          {.subject = name, .cause = "it has jobs, and no executor that is healthy and takes work"});
    }
  }
  return empty;
}

}  // namespace tickring
