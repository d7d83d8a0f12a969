#pragma once

#include <optional>
#include <string>
#include <vector>

#include "messages/model/job.hpp"
#include "storage/catalog/job_records.hpp"
#include "storage/database.hpp"
#include "storage/records/notes.hpp"

namespace tickring::storage {

/// What a job keeps of its life in XXL-Job.
struct job_takeover {
  job_id id = 0;  ///< The caller has seen to it that no other job has it, or will get it.
  bool held = true;
  due_time anchor{};
  instant script_changed_at{};
  std::optional<due_time> next_due;  ///< Unless it is paused.
};

/// One job's way from what is stored to what is wanted.
struct job_change {
  std::optional<job_record> before;      ///< Unset to create the job.
  std::optional<job_spec> after;         ///< Unset to delete it.
  std::optional<job_takeover> takeover;  ///< The caller then writes the script's versions.
  std::string encoded;                   ///< Empty until `encode_ahead`.
  bool from_xxl_job = false;             ///< It is being made through XXL-Job's API.

  /// Does a part of the work of `change_jobs`, for a caller that does not hold the store's lock yet.
  void encode_ahead();
};

/// Carries out changes in the caller's transaction, all together: revisions, cursors, links to parents and
/// script versions. The groups must exist. Throws `input_error`, whose field is the name of the job at fault,
/// for an unknown parent, a parent that is deleted while a child names it, or a cycle.
/// Returns the notes left for the jobs' owners. In a cluster, new built-in jobs stay on `this_node`.
std::vector<note_id> change_jobs(database& db, const std::vector<job_change>& changes,
                                 const std::string& server_zone, instant now,
                                 const std::string& this_node = {});

/// Differs after each `change_jobs`, so that what was read from the jobs can be kept until then.
std::int64_t job_changes_made(database& db);

/// For a change to jobs that is not to their documents. Returns the notes to leave.
std::vector<note> raise_revisions(database& db, const std::vector<job_id>& jobs);

}  // namespace tickring::storage
