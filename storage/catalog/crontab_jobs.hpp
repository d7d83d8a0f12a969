#pragma once

#include <string>
#include <vector>

#include "storage/catalog/jobs.hpp"

namespace tickring::storage {

// A crontab's job is named after its line, so an edited line is a new job. This remembers which jobs each
// crontab has made. An `origin` stands for one file on one machine.

/// The jobs that this crontab made, and that no other has too.
std::vector<job_record> jobs_only_from(database& db, const std::string& server_zone,
                                       const std::string& origin);

/// Replaces what is remembered of the crontab, in the caller's transaction.
void remember_crontab(database& db, const std::string& origin, const std::vector<job_id>& jobs);

}  // namespace tickring::storage
