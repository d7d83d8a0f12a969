#include "storage/alerts/signals.hpp"

#include <fmt/core.h>

#include <set>

#include "storage/schema.hpp"

namespace tickring::storage {

void signal_alerts(database& db, const std::vector<alert_signal>& signals) {
  static const table_shape shape{
      "alert_signals", {"id", "rule_kind", "job_id", "subject", "cause", "run_id", "due_at", "clears"}};
  if (signals.empty()) {
    return;
  }
  auto id = take_ids(db, "alert_signals", std::ssize(signals));
  row_batch rows;
  for (const auto& each : signals) {
    rows.add(id++, each.rule, each.job, each.subject, each.cause, each.run, each.due_at, each.clears);
  }
  db.insert(shape, rows);
}

void signal_missed_runs(database& db, const std::vector<run>& runs) {
  std::vector<alert_signal> signals;
  for (const auto& record : runs) {
    if (record.state == run_state::missed) {
      signals.push_back(signal_about(alert_rule::missed, record, record.reason.text));
    }
  }
  signal_alerts(db, signals);
}

raised_conditions load_raised_conditions(database& db) {
  using enum alert_rule;
  // The signals come after the incidents, in their order, since they are yet to be folded into those.
  static const auto sql = fmt::format(
      "SELECT 0, rule_kind, job_id, subject, 0 FROM incidents "
      "WHERE closed_at IS NULL AND rule_kind IN ({0}) AND cleared_at IS NULL UNION ALL "
      "SELECT id, rule_kind, job_id, subject, clears FROM alert_signals WHERE rule_kind IN ({0}) ORDER BY 1",
      number_list(std::array{slow, breaker_open, deadline, no_executor, ring_lag, calendar_ending,
                             certificate_ending}));
  std::set<std::tuple<alert_rule, job_id, std::string>> raised;
  for (auto& [position, rule, job, subject, clears] :
       db.select<std::int64_t, alert_rule, job_id, std::string, bool>(sql)) {
    if (clears) {
      raised.erase({rule, job, subject});
    } else {
      raised.emplace(rule, job, std::move(subject));
    }
  }
  raised_conditions by_rule;
  for (const auto& [rule, job, subject] : raised) {
    by_rule[rule].push_back({.rule = rule, .job = job, .subject = subject});
  }
  return by_rule;
}

std::vector<job_id> alerting_jobs(database& db) {
  using enum alert_rule;
  static const auto sql = fmt::format(
      "SELECT job_id FROM incidents WHERE closed_at IS NULL AND rule_kind IN ({0}) AND cleared_at IS NULL "
      "UNION SELECT job_id FROM alert_signals WHERE rule_kind IN ({0}) AND clears = 0 ORDER BY 1",
      number_list(std::array{failed, timed_out, unknown, repeated_error, missed, queue_overflow}));
  std::vector<job_id> jobs;
  for (const auto& [job] : db.select<job_id>(sql)) {
    jobs.push_back(job);
  }
  return jobs;
}

std::vector<alert_signal> take_signals(database& db, std::size_t limit) {
  std::vector<alert_signal> signals;
  std::int64_t last = 0;
  for (auto& [id, rule, job, subject, cause, run, due_at, clears] :
       db.select<std::int64_t, alert_rule, job_id, std::string, std::string, run_id, std::optional<due_time>,
                 bool>("SELECT id, rule_kind, job_id, subject, cause, run_id, due_at, clears "
                       "FROM alert_signals ORDER BY id LIMIT ?",
                       {limit})) {
    signals.push_back({rule, job, std::move(subject), std::move(cause), run, due_at, clears});
    last = id;
  }
  db.execute("DELETE FROM alert_signals WHERE id <= ?", {last});
  return signals;
}

}  // namespace tickring::storage
