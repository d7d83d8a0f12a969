#include "storage/scheduling/scheduler_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "storage/alerts/signals.hpp"
#include "storage/catalog/job_staging.hpp"
#include "storage/catalog/maintenance.hpp"
#include "storage/delayed/taking_up.hpp"
#include "storage/flows/run_extras.hpp"
#include "storage/records/long_results.hpp"
#include "storage/records/missed_ranges.hpp"
#include "storage/records/run_rows.hpp"
#include "storage/records/run_states.hpp"
#include "storage/scheduling/children.hpp"
#include "storage/scheduling/due_cursors.hpp"
#include "storage/scheduling/replanning.hpp"
#include "storage/scheduling/unmatched_results.hpp"
#include "storage/scheduling/wrong_clock.hpp"
#include "storage/schema.hpp"

namespace tickring::storage {
namespace {

using jobs_by_id = boost::unordered_flat_map<job_id, job_ptr>;

std::map<job_id, due_time> delay_runs_among(const std::vector<run>& runs, const jobs_by_id& jobs) {
  std::map<job_id, due_time> delays;
  for (const auto& record : runs) {
    if (is_open(record.state) && jobs.at(record.job)->spec.schedule.kind == schedule_kind::delay) {
      delays.emplace(record.job, record.due_at);
    }
  }
  return delays;
}

/// Only a run's end gives a `delay` job its next time, so one whose due time was taken tries the next second.
/// Adds those jobs to `put_off`.
void put_off_taken_delays(database& db, std::map<job_id, due_time> delays, const std::vector<run>& inserted,
                          std::set<job_id>& put_off) {
  for (const auto& record : inserted) {
    if (is_open(record.state)) {
      delays.erase(record.job);
    }
  }
  row_batch cursors;
  for (const auto& [job, due_at] : delays) {
    cursors.add(job, due_at + std::chrono::seconds{1});
    put_off.insert(job);
  }
  db.update(cursor_shape(), cursors);
}

}  // namespace

lease_review scheduler_store::review_lease(const lease_request& request) {
  auto review = lease_.review(request);
  std::vector<partition_id> gained;
  for (const auto& lease : lease_.held()) {
    if (!held_.contains(lease.partition)) {
      gained.push_back(lease.partition);
    }
  }
  if (!gained.empty()) {
    // The clock may have been set back while nobody held them.
    if (has_runs_from_the_future(db_, db_.now() + settings_.preread_window)) {
      lease_.write([&] { plan_again_after_wrong_clock(db_, gained, settings_.zone); });
    }
    auto handed_over = std::move(review.gained.handed_over);
    review.gained = inherit(std::move(gained));
    review.gained.handed_over = std::move(handed_over);
  }
  for (const auto& lease : lease_.held()) {
    held_.insert(lease.partition);
  }
  return review;
}

inheritance scheduler_store::inherit(std::vector<partition_id> partitions) {
  inheritance left{std::move(partitions)};
  const auto of_theirs = [ids = number_list(left.partitions)](std::string_view table) {
    return fmt::format("JOIN cursors ON cursors.job_id = {}.job_id WHERE partition_id IN ({})", table, ids);
  };
  std::vector<std::tuple<note_id, job_id, partition_id>> covered;
  db_.read([&] {
    left.open_runs = with_jobs(load_runs(db_, fmt::format("{} AND {} AND ended_at IS NULL", of_theirs("runs"),
                                                          runs_in_states(unfinished_states))));
    for (const auto& row : db_.select<job_id, int, std::optional<instant>, partition_id>(
             "SELECT breakers.job_id, failures, open_until, partition_id FROM breakers " +
             of_theirs("breakers"))) {
      left.breakers.push_back(std::make_from_tuple<breaker_state>(row));
    }
    waiting_flows_.load(db_, clock_.now().steady);
    left.alerting_jobs = alerting_jobs(db_);
    left.maintenance = maintenance_ = load_maintenance(db_);
    covered = db_.select<note_id, job_id, partition_id>(
        fmt::format("SELECT id, notes.job_id, partition_id FROM notes {} AND kind = ?", of_theirs("notes")),
        {note_kind::run_added});
  });
  if (auto overdue = find_overdue_plans(left.open_runs, settings_, clock_.now().wall); !overdue.empty()) {
    lease_.write([&] {
      std::erase_if(overdue, [latest = read_revisions(nullptr, false)](const auto& entry) {
        return is_outdated(latest, entry.first, entry.second.job->revision);
      });
      take_back_plans(db_, std::move(overdue), left.open_runs);
    });
  }
  for (const auto& [note, job, partition] : covered) {
    left.notes_covered.push_back(note);
    delivered_notes_[note] = {job, partition};
  }
  std::ranges::sort(left.open_runs, {},
                    [](const fire& open) { return std::pair(open.record.due_at, open.record.id); });
  return left;
}

void scheduler_store::release_lease() {
  lease_.leave();
}

due_work scheduler_store::read_due(due_query query) {
  if (const auto ends = waiting_flows_.overdue(clock_.now().steady); !ends.empty() && !held_.empty()) {
    lease_.write([&] { end_flow_waits(db_, ends, clock_.now().wall); });
    waiting_flows_.forget(ends);
  }
  query.limit *= lease_.batch_factor();
  if (installer_.install_next(db_, second_of(clock_.now().wall), query.horizon, lease_.batch_factor())) {
    query.limit = 0;
  }
  due_work work{.has_read_jobs = query.limit > 0};
  notes_by_id fresh_notes;
  db_.read([&] {
    work.changes = read_news(fresh_notes);
    work.maintenance = maintenance_;
    if (query.limit > 0) {
      work.changes.delayed =
          find_jobs_with_runs_due(db_, held_, query.horizon, *maintenance_, clock_.now().wall);
    }
    name_new_jobs(db_, query, newest_job_);
    const auto [rows, stopped_at] = read_due_cursors(db_, held_, query, reset_since_read_);
    work.stopped_at = stopped_at;
    std::vector<job_cache::wanted> wanted;
    wanted.reserve(rows.size());
    for (const auto& [job, revision, next_due] : rows) {
      wanted.push_back({job, revision});
    }
    auto jobs = jobs_.get(db_, wanted);
    work.due.reserve(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
      work.due.push_back({std::move(jobs[index]), rows[index].next_due});
    }
  });
  delivered_notes_.merge(fresh_notes);
  if (query.limit > 0) {
    reset_since_read_.clear();
  }
  return work;
}

delayed_taken scheduler_store::take_up_delayed(const delayed_wanted& wanted) {
  std::vector<job_cache::wanted> ids;
  ids.reserve(wanted.rooms.size());
  for (const auto& room : wanted.rooms) {
    ids.push_back({room.job});
  }
  delayed_taken taken;
  lease_.write([&] {
    taken = take_up_runs(db_, wanted, jobs_.get(db_, ids), held_, *maintenance_, clock_.now().wall);
  });
  return taken;
}

void scheduler_store::follow_clock_back() {
  lease_.write([this] { plan_again_after_wrong_clock(db_, {held_.begin(), held_.end()}, settings_.zone); });
}

std::vector<fire> scheduler_store::commit_plan(plan planned) {
  auto& runs = planned.runs;
  jobs_by_id jobs;
  // A transaction that fails must leave no minute remembered as written.
  auto minutes = std::exchange(minutes_, {});
  lease_.write([&] {
    const auto latest = read_revisions([&] { return jobs_of(planned.cursors); }, false);
    row_batch cursors;
    jobs.reserve(planned.cursors.size());
    for (auto& [job, next_due] : planned.cursors) {
      if (const auto id = job->id; held_.contains(job->partition) &&
                                   !is_outdated(latest, id, job->revision) &&
                                   !reset_since_read_.contains(id)) {
        cursors.add(id, next_due);
        jobs.emplace(id, std::move(job));
      }
    }
    std::erase_if(runs, [&jobs](const run& record) { return !jobs.contains(record.job); });
    split_around_records(db_, runs, [&jobs](job_id id) -> const job& { return *jobs.at(id); });
    auto delays = delay_runs_among(runs, jobs);
    insert_runs(db_, runs, &minutes);
    db_.update(cursor_shape(), cursors);
    put_off_taken_delays(db_, std::move(delays), runs, reset_since_read_);
    signal_missed_runs(db_, runs);
  });
  minutes_ = std::move(minutes);
  std::vector<fire> fires;
  fires.reserve(runs.size());
  for (auto& record : runs) {
    if (is_open(record.state)) {
      fires.push_back({jobs.at(record.job), std::move(record)});
    }
  }
  return fires;
}

results_sorted scheduler_store::sort_unmatched(const unmatched_results& unmatched) {
  auto [to_reopen, all_allowed, left_notes] =
      sort_unmatched_results(db_, unmatched, !settings_.xxl_job_relay.empty());
  return {with_jobs(std::move(to_reopen)), all_allowed, left_notes};
}

// A change leaves a note, which stays until the actors hold the new revision. So the notes, of which there
// are usually none, tell all that reading each job's row would.
scheduler_store::revisions scheduler_store::read_revisions(const std::function<std::vector<job_id>()>& jobs,
                                                           bool are_starting) {
  revisions latest;
  for (const auto& [job, revision] : db_.select<job_id, std::int64_t>(
           "SELECT job_id, MAX(subject) FROM notes WHERE kind = ? GROUP BY job_id "
           "UNION ALL SELECT 0, id FROM staged_change WHERE state = ?",
           {note_kind::job_changed, staging_state::switched})) {
    latest.emplace(job, revision);
  }
  // The row for the job 0 says that a switched change has jobs with later revisions, and no notes yet.
  if (latest.contains(0) && jobs) {
    for (const auto job : installer_.hold_back(db_, jobs(), are_starting)) {
      latest[job] = std::numeric_limits<std::int64_t>::max();
    }
  }
  return latest;
}

bool scheduler_store::is_outdated(const revisions& latest, job_id job, std::int64_t revision) {
  const auto found = latest.find(job);
  return found != latest.end() && found->second > revision;
}

news scheduler_store::read_news(notes_by_id& fresh_notes) {
  news changes;
  std::vector<job_cache::wanted> revised;
  std::map<run_id, note_id> added;
  std::vector<run_id> added_ids;
  // The new runs and the late results of a job that is moving are for its next owner.
  for (auto& [id, kind, job, partition, subject, detail] :
       db_.select<note_id, note_kind, job_id, partition_id, std::int64_t, std::string>(
           fmt::format("SELECT id, kind, notes.job_id, partition_id, subject, detail FROM notes "
                       "JOIN cursors ON cursors.job_id = notes.job_id WHERE partition_id IN ({0}) "
                       "AND (partition_id = home_partition OR (kind <> ? AND (kind <> ? OR subject = 0))) "
                       "UNION ALL SELECT id, kind, job_id, subject, subject, detail FROM notes "
                       "WHERE kind = ? AND subject IN ({0}) ORDER BY 1",
                       number_list(held_)),
           {note_kind::run_added, note_kind::results, note_kind::maintenance_changed})) {
    if (delivered_notes_.contains(id)) {
      continue;
    }
    fresh_notes[id] = {job, partition};
    switch (kind) {
      case note_kind::job_changed:
        changes.jobs.push_back({id});
        revised.push_back({job});
        break;
      case note_kind::run_added:
        added.emplace(subject, id);
        added_ids.push_back(subject);
        break;
      case note_kind::cancel:
        changes.cancels.push_back({id, subject, std::move(detail), partition});
        break;
      case note_kind::cancel_shard:
        changes.cancels.push_back(
            {id, subject, detail.substr(detail.find(' ') + 1), partition, std::stoi(detail)});
        break;
      case note_kind::slot_granted:
        changes.slots.push_back({id, subject, std::stoll(detail), partition});
        break;
      case note_kind::results:
        changes.results.push_back({id, decode_results(db_, detail)});
        break;
      case note_kind::maintenance_changed:
        changes.maintenance_notes.push_back(id);
        break;
    }
  }
  if (!changes.maintenance_notes.empty()) {
    changes.maintenance = maintenance_ = load_maintenance(db_);
  }
  auto jobs = jobs_.get(db_, revised);
  // A job may have come from another partition, whose owner knew.
  const auto alerting = revised.empty() ? std::vector<job_id>() : alerting_jobs(db_);
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    changes.jobs[index].alerting = std::ranges::binary_search(alerting, revised[index].id);
    changes.jobs[index].job = std::move(jobs[index]);
  }
  if (!added.empty()) {
    for (auto& each : with_jobs(load_runs_with_ids(db_, added_ids))) {
      changes.runs.push_back({added.at(each.record.id), std::move(each)});
    }
  }
  return changes;
}

std::vector<fire> scheduler_store::with_jobs(std::vector<run> runs) {
  std::vector<job_cache::wanted> wanted;
  wanted.reserve(runs.size());
  for (const auto& record : runs) {
    wanted.push_back({record.job});
  }
  auto jobs = jobs_.get(db_, wanted);
  std::vector<fire> fires;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    if (jobs[index]) {
      fires.push_back({std::move(jobs[index]), std::move(runs[index])});
    }
  }
  load_run_extras(db_, fires);
  return fires;
}

}  // namespace tickring::storage
