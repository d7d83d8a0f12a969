#include "storage/catalog/calendars.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "messages/document/job_json.hpp"
#include "storage/catalog/job_rows.hpp"
#include "storage/first_of.hpp"
#include "storage/schema.hpp"

namespace tickring::storage {
namespace {

constexpr std::chrono::days calendar_warning_ahead{30};

std::vector<calendar_record> select_calendars(database& db, const std::string& clauses,
                                              const database::parameters& values) {
  std::vector<calendar_record> calendars;
  for (const auto& [id, revision, spec, added] :
       db.select<std::int64_t, std::int64_t, std::string, std::optional<std::string>>(
           "SELECT id, revision, spec, added_dates FROM calendars " + clauses, values)) {
    calendars.push_back(
        {id, revision, decode_calendar(spec), added ? decode_calendar(*added) : calendar_spec{}});
  }
  return calendars;
}

void save_calendar(database& db, const calendar_spec& spec) {
  const auto last_day = spec.runs_out_after();
  const auto day_number = last_day ? std::optional(last_day->time_since_epoch().count()) : std::nullopt;
  if (db.execute("UPDATE calendars SET revision = revision + 1, spec = ?, last_day_number = ? WHERE name = ?",
                 {encode_calendar(spec), day_number, spec.name}) == 0) {
    db.execute("INSERT INTO calendars (id, name, revision, spec, last_day_number) VALUES (?, ?, 1, ?, ?)",
               {take_ids(db, "calendars"), spec.name, encode_calendar(spec), day_number});
  }
}

}  // namespace

std::vector<calendar_record> load_calendars(database& db) {
  auto calendars = select_calendars(db, "", {});
  std::ranges::sort(calendars,
                    [](const auto& left, const auto& right) { return left.spec.name < right.spec.name; });
  return calendars;
}

std::optional<calendar_record> find_calendar(database& db, const std::string& name) {
  return first_of(select_calendars(db, "WHERE name = ?", {name}));
}

std::int64_t count_jobs_on_calendar(database& db, const std::string& name) {
  return db.select_value<std::int64_t>("SELECT COUNT(*) FROM calendar_jobs WHERE calendar = ?", {name})
      .value();
}

calendar_ptr calendar_reader::of(const job_spec& spec) {
  const auto& name = spec.schedule.calendar;
  if (name.empty()) {
    return nullptr;
  }
  const auto [entry, is_new] = known_.try_emplace(name);
  if (auto stored = is_new ? find_calendar(db_, name) : std::nullopt) {
    entry->second = std::make_shared<const calendar_spec>(std::move(stored->spec));
  }
  return entry->second;
}

void save_calendars(database& db, const std::vector<calendar_spec>& specs, const std::string& server_zone,
                    std::vector<job_change>& changes) {
  if (specs.empty()) {
    return;
  }
  std::set<job_id> changing;
  for (const auto& change : changes) {
    changing.insert(change.before ? change.before->id : 0);
  }
  for (const auto& spec : specs) {
    // Read first, so that each has its old timetable.
    for (auto& stored : load_jobs(
             db, server_zone, "WHERE jobs.id IN (SELECT c.job_id FROM calendar_jobs c WHERE calendar = ?)",
             {spec.name})) {
      if (!changing.contains(stored.id)) {
        auto same_spec = stored.spec;
        changes.push_back({std::move(stored), std::move(same_spec)});
      }
    }
    save_calendar(db, spec);
  }
}

void save_added_dates(database& db, const calendar_spec& added) {
  db.execute("UPDATE calendars SET added_dates = ? WHERE name = ?", {encode_calendar(added), added.name});
}

void delete_calendar(database& db, const std::string& name) {
  db.execute("DELETE FROM calendars WHERE name = ?", {name});
}

std::vector<alert_signal> ending_calendars(database& db, instant now) {
  const auto horizon = std::chrono::floor<std::chrono::days>(now) + calendar_warning_ahead;
  std::vector<alert_signal> ending;
  for (const auto& [name, last_day] :
       db.select<std::string, int>("SELECT name, last_day_number FROM calendars WHERE last_day_number <= ?",
                                   {horizon.time_since_epoch().count()})) {
    ending.push_back(
        {.rule = alert_rule::calendar_ending,
         .subject = name,
         .cause = fmt::format("its dates run out after {}, and from then on only its weekdays count",
                              format_day(calendar_day{std::chrono::days{last_day}}))});
  }
  return ending;
}

}  // namespace tickring::storage
