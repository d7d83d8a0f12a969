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

/// The records that the present schedule would make again.
std::string replaceable_records() {
  return fmt::format(
      "FROM runs JOIN jobs ON jobs.id = runs.job_id JOIN cursors ON cursors.job_id = runs.job_id "
      "WHERE {} AND source = {} AND expanded = 0 AND runs.revision >= schedule_revision "
      "AND reason_code NOT IN ({})",
      runs_in_states(std::array{run_state::skipped, run_state::missed}),
      number_list(std::array{run_source::schedule}),
      number_list(std::array{reason_code::job_changed, reason_code::missed_before_restore,
                             reason_code::executor_busy}));
}

/// A cursor that goes back would cover the later ranges a second time.
void add_later_ranges(database& db, const restart_points& points, std::vector<run_id>& ids) {
  if (points.empty()) {
    return;
  }
  const auto earliest = std::ranges::min_element(points, {}, &restart_points::value_type::second)->second;
  for (const auto& [id, job, due_at] : db.select<run_id, job_id, due_time>(
           fmt::format("SELECT runs.id, runs.job_id, due_at {} AND due_at > ? AND missed_count > 1",
                       replaceable_records()),
           {*earliest})) {
    if (const auto point = points.find(job); point != points.end() && due_at > point->second) {
      ids.push_back(id);
    }
  }
}

restart_points delete_premature_records(database& db, const std::string& in_partitions, instant now) {
  restart_points points;
  std::vector<run_id> ids;
  // A `delay` job whose next run is open has gone on from its record, and must not get a second chain of
  // runs.
  for (const auto& [id, job, due_at] : db.select<run_id, job_id, due_time>(
           fmt::format("SELECT runs.id, runs.job_id, due_at {} AND {} AND ended_at > ? "
                       "AND paused = 0 AND (schedule_kind <> ? OR next_due IS NOT NULL)",
                       replaceable_records(), in_partitions),
           {now, schedule_kind::delay})) {
    ids.push_back(id);
    auto& first = points[job];
    first = std::min(first.value_or(due_at), due_at);
  }
  add_later_ranges(db, points, ids);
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
         db.select_value<instant>(
             "SELECT MAX(ended_at) FROM (SELECT ended_at FROM runs ORDER BY id DESC LIMIT 1000) latest") >
             well_after;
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

void keep_records_of_changed_schedules(database& db, const std::vector<cursor_reset>& resets) {
  std::vector<run_id> ids;
  for (const auto& reset : resets) {
    if (reset.withdrawn != 0) {
      ids.push_back(reset.withdrawn);
    }
  }
  for (const auto slice : slices_of(ids)) {
    db.execute(
        fmt::format("UPDATE runs SET missed_count = 1 WHERE id IN ({}) AND EXISTS (SELECT 1 FROM jobs "
                    "WHERE jobs.id = runs.job_id AND schedule_revision > runs.revision "
                    "AND schedule_from >= runs.due_at)",
                    number_list(slice)));
  }
}

}  // namespace tickring::storage
