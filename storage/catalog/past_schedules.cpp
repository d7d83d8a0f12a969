#include "storage/catalog/past_schedules.hpp"

#include <fmt/core.h>

#include <memory>
#include <vector>

#include "messages/document/job_json.hpp"
#include "messages/time/zone.hpp"
#include "storage/catalog/calendars.hpp"

namespace tickring::storage {
namespace {

calendar_ptr calendar_at(database& db, const std::string& name, due_time when) {
  if (name.empty()) {
    return nullptr;
  }
  if (const auto past = db.select_value<std::string>(
          "SELECT spec FROM past_calendars WHERE name = ? AND until_at >= ? ORDER BY id, revision LIMIT 1",
          {name, when})) {
    return std::make_shared<const calendar_spec>(decode_calendar(*past));
  }
  const auto present = find_calendar(db, name);
  return present ? std::make_shared<const calendar_spec>(present->spec) : nullptr;
}

}  // namespace

bool schedule_period::is_due_at(due_time when) const {
  return has_own_due_times(kind) && when > occurrences_until + timetable.offset() &&
         timetable.next_after(when - std::chrono::seconds{1}) == when;
}

std::optional<schedule_period> find_schedule_at(database& db, const job_record& target, due_time when) {
  if (when > target.schedule_from) {
    return schedule_period{target.spec.schedule.kind,
                           target.timetable,
                           target.paused || target.deleted,
                           target.schedule_from,
                           target.occurrences_until,
                           target.schedule_revision,
                           true};
  }
  using text = std::string;
  using std::chrono::seconds;
  // After a step back of the clock, periods overlap. The later change has then taken the earlier one's times.
  const auto rows = db.select<std::int64_t, due_time, due_time, due_time, bool, due_time, text, schedule_kind,
                              text, std::int64_t, due_time, text, text, day_off_policy, int,
                              std::optional<due_time>, std::optional<due_time>, std::int64_t>(
      "SELECT revision, from_at, until_at, occurrences_until, paused, anchor, job_name, schedule_kind, "
      "cron, period_seconds, "
      "once_at, zone_name, calendar, on_day_off, working_day, start_at, end_at, spread_seconds "
      "FROM past_schedules WHERE job_id = ? AND from_at < ? ORDER BY revision DESC LIMIT 1",
      {target.id, when});
  if (rows.empty()) {
    return std::nullopt;
  }
  const auto& [revision, from, until, occurrences_until, paused, anchor, job_name, kind, cron, period,
               once_at, zone_name, calendar, on_day_off, working_day, start, end, spread] = rows.front();
  auto days = calendar_at(db, calendar, when);
  if (until < when || (!days && !calendar.empty())) {
    return std::nullopt;
  }
  const schedule_spec spec{kind,       cron,        seconds{period}, once_at, zone_name,      calendar,
                           on_day_off, working_day, start,           end,     seconds{spread}};
  return schedule_period{
      kind,    schedule(spec, anchor, zone_name, job_name, std::move(days)), paused, from, occurrences_until,
      revision};
}

void ended_schedules::add(const job_record& before, due_time until) {
  const auto& spec = before.spec.schedule;
  const auto* in_force = before.timetable.time_zone();
  rows_.add(before.id, before.schedule_revision, before.schedule_from, until, before.occurrences_until,
            before.paused || before.deleted, before.anchor, before.spec.name, spec.kind, spec.cron,
            spec.period.count(), spec.at, in_force != nullptr ? in_force->name() : spec.zone, spec.calendar,
            spec.on_day_off, spec.working_day, spec.start, spec.end, spec.spread.count());
}

void ended_schedules::write(database& db) {
  static const table_shape shape{
      "past_schedules",
      {"job_id", "revision", "from_at", "until_at", "occurrences_until", "paused", "anchor", "job_name",
       "schedule_kind", "cron", "period_seconds", "once_at", "zone_name", "calendar", "on_day_off",
       "working_day", "start_at", "end_at", "spread_seconds"},
      2};
  db.insert(shape, rows_, on_conflict::ignore);
}

void keep_past_calendar(database& db, const std::string& name) {
  db.execute(fmt::format("INSERT INTO past_calendars (id, revision, name, until_at, spec) "
                         "SELECT id, revision, name, {}, spec FROM calendars WHERE name = ?",
                         to_number(second_of(db.now()))),
             {name});
}

bool forget_past_schedules(database& db, due_time cutoff) {
  constexpr std::size_t rows_per_step = 200;
  std::vector<job_id> jobs;
  for (const auto& [job] : db.select<job_id>("SELECT job_id FROM past_schedules WHERE until_at < ? LIMIT ?",
                                             {cutoff, rows_per_step})) {
    jobs.push_back(job);
  }
  if (!jobs.empty()) {
    db.write([&] {
      db.execute(fmt::format("DELETE FROM past_schedules WHERE job_id IN ({}) AND until_at + 0 < ?",
                             number_list(jobs)),
                 {cutoff});
    });
    return true;
  }
  // A calendar goes after the schedules that used it, or they would be read with its next version.
  const due_time calendars_cutoff = cutoff - std::chrono::days{1};
  if (db.select_value<int>("SELECT 1 FROM past_calendars WHERE until_at < ? LIMIT 1", {calendars_cutoff})) {
    db.write([&] { db.execute("DELETE FROM past_calendars WHERE until_at < ?", {calendars_cutoff}); });
  }
  return false;
}

void create_past_schedules(database& db) {
  db.define(R"(CREATE TABLE past_schedules (
                 job_id INT64 NOT NULL, revision INT64 NOT NULL, from_at INT64 NOT NULL, until_at INT64 NOT NULL,
                 occurrences_until INT64 NOT NULL, paused INT64 NOT NULL, anchor INT64 NOT NULL,
                 job_name NAME NOT NULL, schedule_kind INT64 NOT NULL, cron LONG_TEXT NOT NULL,
                 period_seconds INT64 NOT NULL, once_at INT64 NOT NULL, zone_name NAME NOT NULL,
                 calendar NAME NOT NULL, on_day_off INT64 NOT NULL, working_day INT64 NOT NULL, start_at INT64,
                 end_at INT64, spread_seconds INT64 NOT NULL, PRIMARY KEY (job_id, revision)))");
  db.define("CREATE INDEX past_schedules_by_end ON past_schedules (until_at)");
  db.define(R"(CREATE TABLE past_calendars (
                 id INT64 NOT NULL, revision INT64 NOT NULL, name NAME NOT NULL, until_at INT64 NOT NULL,
                 spec LONG_TEXT NOT NULL, PRIMARY KEY (id, revision)))");
}

}  // namespace tickring::storage
