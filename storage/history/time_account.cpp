#include "storage/history/time_account.hpp"

#include <algorithm>
#include <utility>

#include "messages/time/zone.hpp"
#include "storage/catalog/past_schedules.hpp"
#include "storage/history/requirements.hpp"

namespace tickring::storage {
namespace {

std::vector<run_record> runs_due_at(database& db, job_id job, due_time when) {
  std::vector<run_id> ids;
  for (const auto& [id] :
       db.select<run_id>("SELECT id FROM runs WHERE due_at = ? AND job_id = ? ORDER BY occurrence LIMIT ?",
                         {when, job, most_runs_accounted_for})) {
    ids.push_back(id);
  }
  return find_runs(db, ids);
}

/// Other runs may lie inside a range: a backfill's, those by hand and, after a step back of the clock, a few
/// further ranges.
std::optional<run_record> missed_range_over(database& db, job_id job, due_time when) {
  constexpr std::size_t most_ranges_read = 20;
  const run_filter earlier{.job = job, .states = {run_state::missed}, .until = when};
  run_page page{.next = ""};
  for (std::size_t read = 0; page.next && read < most_ranges_read; read += page.runs.size()) {
    page = list_runs(db, earlier, most_ranges_read, *page.next);
    for (auto& record : page.runs) {
      if (record.missed_until >= when) {
        return std::move(record);
      }
    }
  }
  return std::nullopt;
}

std::optional<day_off> day_off_at(const schedule& timetable, due_time when) {
  const auto* calendar = timetable.calendar();
  if (calendar == nullptr) {
    return std::nullopt;
  }
  const auto on_the_wall = when.time_since_epoch() + timetable.time_zone()->stretch_at(when).offset;
  const calendar_day day{std::chrono::floor<std::chrono::days>(on_the_wall)};
  return calendar->is_working(day) ? std::nullopt : std::optional(day_off{day, calendar->name});
}

no_record_cause cause_of_no_record(const job_record& target, const std::optional<schedule_period>& period,
                                   bool has_earlier_run, due_time when, instant now) {
  using enum no_record_cause;
  if (when <= second_of(target.created_at)) {
    return did_not_exist;
  }
  if (when > now) {
    return still_to_come;
  }
  if (!period) {
    return schedule_unknown;
  }
  if (period->paused) {
    return paused;
  }
  const bool is_unplanned = period->is_present && target.next_due && *target.next_due <= when;
  if (period->kind != schedule_kind::delay) {
    if (!period->is_due_at(when)) {
      return not_due;
    }
    return is_unplanned ? not_taken_up : pruned;
  }
  if (is_unplanned) {
    return target.next_due == when ? not_taken_up : not_due;
  }
  const auto first = period->timetable.next_after(period->from);
  return !has_earlier_run && first && *first <= when ? perhaps_pruned : not_due;
}

}  // namespace

time_account account_for_time(database& db, const job_record& target, due_time when, instant now) {
  time_account account{runs_due_at(db, target.id, when)};
  const auto period = find_schedule_at(db, target, when);
  bool has_record = std::ranges::count(account.runs, run_source::schedule, &run::source) > 0;
  if (!has_record && (!period || period->is_due_at(when))) {
    // Where the schedule is not known, only a range's ends are known to have been due. After a step back of
    // the clock, the range may be an earlier schedule's, which was due at other times.
    if (auto range = missed_range_over(db, target.id, when);
        range && ((period && range->revision >= period->revision) || range->missed_until == when)) {
      account.runs.push_back(std::move(*range));
      has_record = true;
    }
  }
  std::ranges::sort(account.runs, {}, &run::id);
  if (has_record) {
    return account;
  }
  if (account.runs.empty()) {
    account.before = find_latest_run(db, {.job = target.id, .until = when});
  }
  const auto cause = cause_of_no_record(target, period, account.before.has_value(), when, now);
  if (account.runs.empty() || cause == no_record_cause::paused || cause == no_record_cause::not_taken_up) {
    account.cause = cause;
  }
  if (cause != no_record_cause::did_not_exist) {
    account.holiday = day_off_at(period ? period->timetable : target.timetable, when);
  }
  return account;
}

}  // namespace tickring::storage
