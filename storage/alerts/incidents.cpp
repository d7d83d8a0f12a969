#include "storage/alerts/incidents.hpp"

#include <algorithm>

#include "storage/schema.hpp"

namespace tickring::storage {

std::vector<incident> load_incidents(database& db, std::string_view clauses,
                                     const database::parameters& values) {
  using text = std::string;
  using time = std::optional<instant>;
  const auto sql =
      "SELECT id, topic, rule_kind, job_id, subject, cause, run_id, due_at, opened_at, cleared_at, "
      "closed_at, "
      "notified_at, notify_at, flapping FROM incidents " +
      std::string(clauses);
  std::vector<incident> incidents;
  for (const auto& [id, topic, rule, job, subject, cause, run, due_at, opened_at, cleared_at, closed_at,
                    notified_at, notify_at, relapses] :
       db.select<std::int64_t, text, alert_rule, job_id, text, text, run_id, std::optional<due_time>, instant,
                 time, time, time, time, int>(sql, values)) {
    incidents.push_back({id, topic, alert_signal{rule, job, subject, cause, run, due_at}, opened_at,
                         cleared_at, closed_at, notified_at, notify_at, relapses});
  }
  return incidents;
}

void save_incidents(database& db, std::vector<incident>& incidents) {
  static const table_shape shape{
      "incidents",
      {"id", "topic", "rule_kind", "job_id", "subject", "cause", "run_id", "due_at", "opened_at",
       "cleared_at", "closed_at", "notified_at", "notify_at", "flapping"}};
  const auto without_id = std::ranges::count(incidents, 0, &incident::id);
  auto next_id = without_id > 0 ? take_ids(db, "incidents", without_id) : 0;
  row_batch rows;
  for (auto& each : incidents) {
    each.id = each.id == 0 ? next_id++ : each.id;
    const auto& about = each.about;
    rows.add(each.id, each.topic, about.rule, about.job, about.subject, about.cause, about.run, about.due_at,
             each.opened_at, each.cleared_at, each.closed_at, each.notified_at, each.notify_at,
             each.relapses);
  }
  db.insert(shape, rows, on_conflict::update);
}

}  // namespace tickring::storage
