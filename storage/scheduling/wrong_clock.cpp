#include "storage/scheduling/wrong_clock.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "messages/time/clock_watch.hpp"
#include "storage/catalog/job_records.hpp"
#include "storage/records/run_states.hpp"
#include "storage/slices.hpp"

namespace tickring::storage {
namespace {

/// The jobs whose cursors are to go back, each with the first due time of its deleted records, if it has any.
using restart_points = std::map<job_id, std::optional<due_time>>;

restart_points delete_premature_records(database& db, const std::string& in_partitions, instant now) {
  restart_points points;
  std::vector<run_id> ids;
  // A `delay` job whose next run is open has gone on from its record, and must not get a second chain of
  // runs.
  for (const auto& [id, job, due_at] : db.select<run_id, job_id, due_time>(
           fmt::format("SELECT runs.id, runs.job_id, due_at FROM runs JOIN jobs ON jobs.id = runs.job_id "
                       "JOIN cursors ON cursors.job_id = runs.job_id WHERE {} AND {} AND ended_at > ? "
                       "AND source = ? AND expanded = 0 AND runs.revision >= schedule_revision "
                       "AND reason_code NOT IN ({}) AND (schedule_kind <> ? OR next_due IS NOT NULL)",
                       runs_in_states(std::array{run_state::skipped, run_state::missed}), in_partitions,
                       number_list(std::array{reason_code::job_changed, reason_code::missed_before_restore,
                                              reason_code::executor_busy})),
           {now, run_source::schedule, schedule_kind::delay})) {
    ids.push_back(id);
    auto& first = points[job];
    first = std::min(first.value_or(due_at), due_at);
  }
  for (const auto slice : slices_of(ids)) {
    db.execute(fmt::format("DELETE FROM runs WHERE id IN ({})", number_list(slice)));
  }
  return points;
}

/// A `delay` job's cursor may have come from the end of a run under the wrong clock.
void add_delay_jobs(database& db, const std::string& in_partitions, restart_points& points) {
  for (const auto& [job] : db.select<job_id>(
           fmt::format("SELECT id FROM jobs JOIN cursors ON job_id = id WHERE {} AND next_due IS NOT NULL "
                       "AND schedule_kind = ?",
                       in_partitions),
           {schedule_kind::delay})) {
    points.try_emplace(job);
  }
}

std::optional<due_time> true_cursor(const job_record& target, std::optional<due_time> first_deleted,
                                    instant now) {
  const bool is_delay = target.spec.schedule.kind == schedule_kind::delay;
  auto cursor = target.next_due;
  for (const auto earlier :
       {first_deleted, is_delay ? target.timetable.next_after(round_up(now)) : std::nullopt}) {
    if (earlier && (!cursor || *earlier < *cursor)) {
      cursor = earlier;
    }
  }
  return cursor;
}

}  // namespace

bool has_runs_from_the_future(database& db, instant horizon) {
  const instant well_after = horizon + least_clock_jump;
  return db.select_value<due_time>("SELECT MAX(due_at) FROM runs") > well_after ||
         db.select_value<instant>("SELECT ended_at FROM runs ORDER BY id DESC LIMIT 1") > well_after;
}

void plan_again_after_wrong_clock(database& db, const std::vector<partition_id>& partitions,
                                  const std::string& server_zone) {
  const auto now = db.now();
  const auto in_partitions = fmt::format("partition_id IN ({})", number_list(partitions));
  // A node's clock may be a little ahead of the database's.
  auto points = delete_premature_records(db, in_partitions, now + std::chrono::seconds{1});
  add_delay_jobs(db, in_partitions, points);
  std::vector<job_id> jobs;
  jobs.reserve(points.size());
  for (const auto& [job, first] : points) {
    jobs.push_back(job);
  }
  for (const auto slice : slices_of(jobs)) {
    row_batch cursors;
    for (const auto& target : load_jobs_with_ids(db, server_zone, slice)) {
      if (const auto cursor = true_cursor(target, points.at(target.id), now); cursor != target.next_due) {
        cursors.add(target.id, cursor);
      }
    }
    db.update({"cursors", {"job_id", "next_due"}}, cursors);
  }
}

}  // namespace tickring::storage
