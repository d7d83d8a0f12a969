#include "storage/records/missed_ranges.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <string>

namespace tickring::storage {
namespace {

/// Moves the part of `range` before `from` to `pieces`, and leaves it the part after `until`, which may be
/// empty. Returns whether the range held any of the times between.
bool cut_out(run& range, due_time from, due_time until, const schedule& timetable, std::vector<run>& pieces) {
  from = std::max(from, range.due_at);
  until = std::min(until, *range.missed_until);
  const auto taken = from <= until && range.missed_count > 0 ? timetable.span(from, until, 0).count : 0;
  if (taken == 0) {
    return false;
  }
  if (from > range.due_at) {
    const auto before = timetable.span(range.due_at, from - std::chrono::seconds{1}, 1);
    auto& piece = pieces.emplace_back(range);
    piece.missed_count = before.count;
    piece.missed_until = before.latest.back();
    range.missed_count -= before.count;
  }
  range.missed_count -= taken;
  if (range.missed_count > 0) {
    range.due_at = range.dispatches.front().start_at = *timetable.next_after(until);
  }
  return true;
}

/// A condition for the index `runs_by_due`. With each second named it reads only the stretch of these jobs in
/// each, and not every run of a busy node.
std::string runs_of_jobs_between(const std::vector<job_id>& jobs, due_time first, due_time last) {
  constexpr std::chrono::minutes longest_named{10};
  if (last - first > longest_named) {
    return fmt::format("due_at BETWEEN {} AND {} AND job_id IN ({})", to_number(first), to_number(last),
                       number_list(jobs));
  }
  std::vector<due_time> seconds;
  for (auto second = first; second <= last; second += std::chrono::seconds{1}) {
    seconds.push_back(second);
  }
  const auto [lowest, highest] = std::ranges::minmax(jobs);
  return fmt::format("due_at IN ({}) AND job_id BETWEEN {} AND {} AND job_id + 0 IN ({})",
                     number_list(seconds), lowest, highest, number_list(jobs));
}

}  // namespace

void split_around_records(database& db, std::vector<run>& runs,
                          const std::function<const job&(job_id)>& job_of) {
  std::map<job_id, run*> ranges;
  std::vector<job_id> jobs;
  auto first = due_time::max();
  auto last = due_time::min();
  for (auto& record : runs) {
    if (record.missed_count > 0) {
      ranges.emplace(record.job, &record);
      jobs.push_back(record.job);
      first = std::min(first, record.due_at);
      last = std::max(last, *record.missed_until);
    }
  }
  if (ranges.empty()) {
    return;
  }
  std::vector<run> pieces;
  std::vector<run_id> stand_ins;
  for (const auto& [id, job, revision, due_at, missed_until] :
       db.select<run_id, job_id, std::int64_t, due_time, std::optional<due_time>>(
           fmt::format("SELECT id, job_id, revision, due_at, missed_until FROM runs "
                       "WHERE {} AND occurrence = 0 ORDER BY due_at",
                       runs_of_jobs_between(jobs, first, last)))) {
    const auto& target = job_of(job);
    // An earlier schedule's range stands for other due times than those that this one has inside it.
    const auto until = revision >= target.schedule_revision ? missed_until.value_or(due_at) : due_at;
    if (cut_out(*ranges.at(job), due_at, until, target.timetable, pieces)) {
      stand_ins.push_back(id);
    }
  }
  if (!stand_ins.empty()) {
    db.execute(fmt::format("UPDATE runs SET missed_count = 1 WHERE id IN ({}) AND state = ?",
                           number_list(stand_ins)),
               {run_state::planned});
  }
  std::erase_if(runs, [](const run& record) { return record.missed_until && record.missed_count == 0; });
  std::ranges::move(pieces, std::back_inserter(runs));
}

void withdraw_runs(database& db, const std::vector<run_id>& ids, instant now) {
  if (ids.empty()) {
    return;
  }
  const auto list = number_list(ids);
  db.execute(fmt::format("DELETE FROM dispatches WHERE run_id IN ({})", list));
  db.execute(fmt::format("DELETE FROM runs WHERE id IN ({}) AND missed_count IS NULL", list));
  const auto reason = make_reason(reason_code::job_changed);
  db.execute(fmt::format("UPDATE runs SET state = ?, reason_code = ?, reason = ?, reason_values = ?, "
                         "ended_at = ?, missed_until = due_at, expanded = 0, shards = 1, address = NULL "
                         "WHERE id IN ({})",
                         list),
             {run_state::missed, reason.code, reason.text, reason.values, now});
}

}  // namespace tickring::storage
