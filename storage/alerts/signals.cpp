#include "storage/alerts/signals.hpp"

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
      signals.push_back(signal_about(alert_rule::missed, record, record.reason));
    }
  }
  signal_alerts(db, signals);
}

std::vector<alert_signal> raised_alerts(database& db, alert_rule rule) {
  std::set<std::pair<job_id, std::string>> raised;
  db.read([&] {
    for (auto& [job, subject] : db.select<job_id, std::string>(
             "SELECT job_id, subject FROM incidents WHERE closed_at IS NULL AND rule_kind = ? "
             "AND cleared_at IS NULL",
             {rule})) {
      raised.emplace(job, std::move(subject));
    }
    for (auto& [job, subject, clears] : db.select<job_id, std::string, bool>(
             "SELECT job_id, subject, clears FROM alert_signals WHERE rule_kind = ? ORDER BY id", {rule})) {
      if (clears) {
        raised.erase({job, subject});
      } else {
        raised.emplace(job, std::move(subject));
      }
    }
  });
  std::vector<alert_signal> signals;
  signals.reserve(raised.size());
  for (const auto& [job, subject] : raised) {
    signals.push_back({.rule = rule, .job = job, .subject = subject});
  }
  return signals;
}

void set_alerts(database& db, alert_rule rule, const std::vector<alert_signal>& present) {
  std::set<std::pair<job_id, std::string>> over;
  for (auto& each : raised_alerts(db, rule)) {
    over.emplace(each.job, std::move(each.subject));
  }
  std::vector<alert_signal> changes;
  for (const auto& each : present) {
    if (over.erase({each.job, each.subject}) == 0) {
      changes.emplace_back(each).rule = rule;
    }
  }
  for (const auto& [job, subject] : over) {
    changes.push_back({.rule = rule, .job = job, .subject = subject, .clears = true});
  }
  if (!changes.empty()) {
    db.write_concurrently([&] { signal_alerts(db, changes); });
  }
}

std::vector<job_id> alerting_jobs(database& db) {
  std::vector<job_id> jobs;
  for (const auto& [job] : db.select<job_id>(
           "SELECT job_id FROM incidents WHERE closed_at IS NULL AND rule_kind <= ? AND cleared_at IS NULL "
           "UNION SELECT job_id FROM alert_signals WHERE rule_kind <= ? AND clears = 0 ORDER BY 1",
           {alert_rule::missed, alert_rule::missed})) {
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

bool has_signals(database& db) {
  return db.select_value<int>("SELECT 1 FROM alert_signals LIMIT 1").has_value();
}

}  // namespace tickring::storage
