#include "storage/alerts/rule_inputs.hpp"

#include <fmt/core.h>

#include "storage/records/run_states.hpp"

namespace tickring::storage {

std::map<job_id, int> load_open_breakers(database& db) {
  std::map<job_id, int> open;
  for (const auto& [job, failures] :
       db.select<job_id, int>("SELECT job_id, failures FROM breakers JOIN jobs ON id = job_id "
                              "WHERE open_until IS NOT NULL AND live_name IS NOT NULL")) {
    open[job] = failures;
  }
  return open;
}

std::vector<running_attempt> load_attempts_running_since(database& db, instant since) {
  static const auto sql = fmt::format(
      "SELECT id, job_id, due_at, started_at FROM runs WHERE {0} AND expanded = 0 AND started_at <= ? "
      "UNION ALL SELECT runs.id, runs.job_id, runs.due_at, d.started_at FROM runs "
      "JOIN dispatches d ON d.run_id = runs.id WHERE {0} AND d.state = {1} AND d.started_at <= ?",
      runs_in_state(run_state::running), to_number(run_state::running));
  std::vector<running_attempt> attempts;
  for (const auto& row : db.select<run_id, job_id, due_time, instant>(sql, {since, since})) {
    attempts.push_back(std::make_from_tuple<running_attempt>(row));
  }
  return attempts;
}

bool has_unpaused_job(database& db, group_id group) {
  return db
      .select_value<int>(
          "SELECT 1 FROM jobs WHERE group_id = ? AND live_name IS NOT NULL AND paused + 0 = 0 LIMIT 1",
          {group})
      .has_value();
}

std::vector<job_with_deadline> load_jobs_with_deadlines(database& db) {
  std::vector<job_with_deadline> jobs;
  for (const auto& row : db.select<job_id, std::int64_t, due_time>(
           "SELECT id, revision, met_at FROM jobs LEFT JOIN deadlines_met ON job_id = id "
           "WHERE deadline IS NOT NULL AND paused + 0 = 0 AND live_name IS NOT NULL")) {
    jobs.push_back(std::make_from_tuple<job_with_deadline>(row));
  }
  return jobs;
}

void save_deadlines_met(database& db, const std::map<job_id, due_time>& met) {
  if (met.empty()) {
    return;
  }
  row_batch rows;
  for (const auto& [job, met_at] : met) {
    rows.add(job, met_at);
  }
  db.write_concurrently(
      [&] { db.insert({"deadlines_met", {"job_id", "met_at"}}, rows, on_conflict::update); });
}

void cap_deadlines_met(database& db, due_time latest) {
  db.execute("UPDATE deadlines_met SET met_at = ? WHERE met_at > ?", {latest, latest});
}

}  // namespace tickring::storage
