#pragma once

#include <optional>
#include <string>

#include "storage/catalog/job_records.hpp"

namespace tickring::storage {

// The schedules that jobs have had, and the versions of their calendars, which say when a job was due. They
// are kept for as long as the audit log. The store has none from before format 2.

/// A job's schedule, from one change of it, pause, resume or change of its calendar to the next.
struct schedule_period {
  schedule_kind kind = schedule_kind::none;
  schedule timetable;
  bool paused = false;
  due_time from{};  ///< It holds for the times after this.
  due_time occurrences_until{};
  std::int64_t revision = 0;  ///< Of the job, when this began.
  bool is_present = false;

  /// By the timetable. A `delay` job has no times of its own.
  bool is_due_at(due_time when) const;
};

/// Unset if it is not known.
std::optional<schedule_period> find_schedule_at(database& db, const job_record& target, due_time when);

// The rest is in the caller's transaction.

/// Gathers the schedules that a change ends, to write them together.
class ended_schedules {
public:
  void add(const job_record& before, due_time until);
  void write(database& db);

private:
  row_batch rows_;
};

/// Call it before the calendar is changed or deleted.
void keep_past_calendar(database& db, const std::string& name);

/// Has a transaction of its own. Returns whether there may be more to forget.
bool forget_past_schedules(database& db, due_time cutoff);

/// For the migration to format 2.
void create_past_schedules(database& db);

}  // namespace tickring::storage
