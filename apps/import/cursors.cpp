#include "apps/import/cursors.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "messages/time/time_text.hpp"

namespace tickring::import {
namespace {

using namespace std::chrono_literals;

/// XXL-Job moves a cursor this long before the fire, and starts a job this long after it is told to.
constexpr auto read_ahead = 6s;

/// An admin that is killed loses what it had read ahead. It logs a trigger before it sends it.
std::optional<due_time> first_of_running(const source_job& job, const schedule& timetable, due_time now) {
  if (job.last_due && job.last_logged) {
    const auto lost = timetable.next_after(std::max(*job.last_logged, *job.last_due - read_ahead));
    if (lost && lost <= job.last_due && lost > now - longest_switch) {
      return lost;
    }
  }
  return job.next_due ? job.next_due : timetable.next_after(now);
}

/// Stopping a job wipes its cursor, so the log has to tell how far it got.
std::optional<due_time> first_of_stopped(const source_job& job, const storage::imported_job& known,
                                         const schedule& timetable, due_time now) {
  return timetable.next_after(std::max<due_time>(
      {now - longest_switch, job.last_logged.value_or(due_time{}), known.next_due.value_or(now + 1s) - 1s}));
}

std::optional<std::string> cron_mismatch(const source_job& job, const schedule& timetable,
                                         const std::string& zone, due_time now) {
  // An old copy of the database can only show whether the stored time is a due time at all.
  const auto stored = *job.next_due;
  const auto from = std::max(job.last_due.value_or(due_time{}), now + read_ahead);
  const auto ours = timetable.next_after(std::min(from, stored - 1s));
  if (ours == stored) {
    return std::nullopt;
  }
  return fmt::format("XXL-Job fires '{}' next at {}, and we would {}", job.fields.schedule_conf,
                     format_local(stored, zone), ours ? "at " + format_local(*ours, zone) : "never");
}

/// A fire is logged within seconds, so a log that is off by whole quarters of an hour is in another zone.
std::optional<std::string> log_mismatch(const source_job& job, const schedule& timetable,
                                        const std::string& zone) {
  constexpr auto quarter = 15min;
  const auto apart = std::chrono::abs(*job.last_logged - *job.last_due);
  const auto quarters = (apart + read_ahead) / quarter;
  // It may as well be the fire before, if the latest has only been read ahead.
  const bool is_fire_before = *job.last_logged < *job.last_due &&
                              timetable.next_after(*job.last_logged) == job.last_due &&
                              timetable.span(*job.last_logged - read_ahead, *job.last_logged, 0).count > 0;
  if (quarters == 0 || apart - quarters * quarter > read_ahead || is_fire_before) {
    return std::nullopt;
  }
  return fmt::format("XXL-Job last fired it at {}, but its log says {}: is the database's zone {}?",
                     format_local(*job.last_due, zone), format_local(*job.last_logged, zone), zone);
}

}  // namespace

std::optional<due_time> first_unfired(const source_job& job, const storage::imported_job& known,
                                      const schedule& timetable, due_time now) {
  const auto first =
      job.running ? first_of_running(job, timetable, now) : first_of_stopped(job, known, timetable, now);
  return first && known.fired_until >= first ? timetable.next_after(*known.fired_until) : first;
}

std::optional<std::string> find_mismatch(const source_job& job, const schedule& timetable,
                                         const storage::import_zones& zones, due_time now) {
  auto found = job.next_due ? cron_mismatch(job, timetable, zones.cron, now) : std::nullopt;
  return found || !job.last_due || !job.last_logged ? found : log_mismatch(job, timetable, zones.database);
}

}  // namespace tickring::import
