#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "messages/model/job.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// A job with what only people need to know about it.
struct job_record : job {
  std::optional<due_time> next_due;  ///< The first due time that has no run yet.
  instant created_at{};
  instant updated_at{};
  due_time anchor{};  ///< What `every` counts from.
  bool held = false;  ///< XXL-Job fires it, so it stays paused until a cutover.
  /// The occurrences up to this, before their spread, were over when its schedule last changed.
  due_time occurrences_until{};
};

// These include deleted jobs.

/// Those of `ids` that exist, in no particular order.
std::vector<job_record> load_jobs_with_ids(database& db, const std::string& server_zone,
                                           std::span<const job_id> ids);

/// Up to `limit` jobs whose ids are above `after`, lowest first.
std::vector<job_record> load_jobs_after(database& db, const std::string& server_zone, job_id after,
                                        std::size_t limit);

std::vector<job_record> load_all_jobs(database& db, const std::string& server_zone);

// These leave deleted jobs out.

std::optional<job_record> find_job_with_id(database& db, const std::string& server_zone, std::int64_t id);
std::optional<job_record> find_job_named(database& db, const std::string& server_zone,
                                         const std::string& name);

/// The jobs that come after `parent`, lowest id first.
std::vector<job_record> load_child_jobs(database& db, const std::string& server_zone, job_id parent);

/// The jobs that run when a server starts, and are not paused.
std::vector<job_record> load_startup_jobs(database& db, const std::string& server_zone);

/// The `limit` jobs with the earliest `next_due`, in that order.
std::vector<job_record> load_jobs_due_first(database& db, const std::string& server_zone, std::size_t limit);

}  // namespace tickring::storage
