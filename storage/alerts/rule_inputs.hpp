#pragma once

#include <map>
#include <vector>

#include "messages/model/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

// What the alert rules about lasting conditions read.

/// The failures in a row of each job whose circuit breaker is open.
std::map<job_id, int> load_open_breakers(database& db);

struct running_attempt {
  run_id run = 0;
  job_id job = 0;
  due_time due_at{};
  instant started_at{};
};

/// Those that are running, and started at `since` or earlier.
std::vector<running_attempt> load_attempts_running_since(database& db, instant since);

bool has_unpaused_job(database& db, group_id group);

struct job_with_deadline {
  job_id id = 0;
  std::int64_t revision = 0;
  due_time met_at{};  ///< As last saved, or else the epoch.
};

/// Paused and deleted jobs are left out.
std::vector<job_with_deadline> load_jobs_with_deadlines(database& db);

/// Records up to when each job has met its deadlines, in a transaction of its own if there is any.
void save_deadlines_met(database& db, const std::map<job_id, due_time>& met);

/// No deadline after `latest` counts as met. In the caller's transaction.
void cap_deadlines_met(database& db, due_time latest);

}  // namespace tickring::storage
