#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "messages/model/rights.hpp"
#include "messages/model/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

// What is remembered of an import from XXL-Job. Whatever writes here does so in the caller's transaction.

struct imported_job {
  bool was_running = false;             ///< A cutover starts it.
  std::optional<due_time> next_due;     ///< XXL-Job's cursor, which it forgets when the job is stopped.
  std::optional<due_time> fired_until;  ///< When a cutover was undone.
};

std::map<job_id, imported_job> load_imported_jobs(database& db);
void save_imported_jobs(database& db, const std::map<job_id, imported_job>& jobs);

/// One version of a job's script.
struct imported_script {
  job_id job = 0;
  instant changed_at{};
  script_action script;
};

void save_imported_scripts(database& db, const std::vector<imported_script>& scripts);

/// Of those of `jobs` that were imported.
std::map<job_id, group_id> groups_of_imported_jobs(database& db, const std::set<job_id>& jobs);

/// The revision at which the import left each user. One with a later revision has been changed here.
std::map<user_id, std::int64_t> load_imported_users(database& db);
void save_imported_user(database& db, user_id user, std::int64_t revision);

struct import_zones {
  std::string cron;
  std::string database;
};

std::optional<import_zones> load_import_zones(database& db);
void save_import_zones(database& db, const import_zones& zones);

/// Grows with each change to a job or a group, so it shows whether a plan still holds.
std::int64_t catalog_revision(database& db);

/// Creates a group with an id that is free.
void add_group_as(database& db, group_id id, const group_spec& spec);

struct runs_brought {
  std::vector<run> added;
  std::size_t clashes = 0;  ///< Left out, since a run of our own has the id.
};

/// Adds those of XXL-Job's runs that are not here yet, under their own ids. Each has its id as its
/// occurrence.
runs_brought bring_runs(database& db, std::vector<run> runs);

}  // namespace tickring::storage
