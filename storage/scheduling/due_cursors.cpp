#include "storage/scheduling/due_cursors.hpp"

#include <fmt/core.h>

#include <string_view>

namespace tickring::storage {

const table_shape& cursor_shape() {
  static const table_shape shape{"cursors", {"job_id", "next_due"}};
  return shape;
}

due_cursors read_due_cursors(database& db, const std::set<partition_id>& partitions, const due_query& query,
                             const std::set<job_id>& set_back) {
  due_cursors due;
  if (query.limit == 0) {
    return due;
  }
  const auto add = [&](std::string_view clauses, const database::parameters& values) {
    const auto rows = db.select<job_id, std::int64_t, due_time>(
        fmt::format("SELECT job_id, revision, next_due FROM cursors WHERE partition_id IN ({}) "
                    "AND partition_id = home_partition AND {}",
                    number_list(partitions), clauses),
        values);
    for (const auto& [job, revision, next_due] : rows) {
      due.found.push_back({job, revision, next_due});
    }
  };
  if (query.after) {
    add("next_due BETWEEN ? AND ? AND (next_due > ? OR job_id > ?) ORDER BY next_due, job_id LIMIT ?",
        {query.after->next_due, query.horizon, query.after->next_due, query.after->job, query.limit});
  } else {
    add("next_due <= ? ORDER BY next_due LIMIT ?", {query.horizon, query.limit});
  }
  if (due.found.size() == query.limit) {
    due.stopped_at = {due.found.back().next_due, due.found.back().job};
  }
  auto named = set_back;
  named.insert(query.named.begin(), query.named.end());
  if (query.after && !named.empty()) {
    // The sums keep the database from using the index of due times, in which these jobs are few among many.
    add(fmt::format("job_id IN ({}) AND (next_due + 0 < ? OR (next_due + 0 = ? AND job_id <= ?))",
                    number_list(named)),
        {query.after->next_due, query.after->next_due, query.after->job});
  }
  return due;
}

void name_new_jobs(database& db, due_query& query, std::optional<job_id>& newest) {
  if (query.limit == 0) {
    return;
  }
  if (!query.after) {
    newest.reset();
  } else if (!newest) {
    // The first such reading begins before all cursors.
    newest = db.select_value<job_id>("SELECT COALESCE(MAX(job_id), 0) FROM cursors");
  } else {
    for (const auto& [job] : db.select<job_id>(
             "SELECT job_id FROM cursors WHERE job_id > ? ORDER BY job_id LIMIT ?", {*newest, query.limit})) {
      query.named.push_back(job);
      newest = job;
    }
  }
}

}  // namespace tickring::storage
