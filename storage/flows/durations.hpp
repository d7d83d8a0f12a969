#pragma once

#include <map>
#include <optional>

#include "messages/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Each job's longest run, among those now running and the latest 200,000. Under a second is left out.
std::map<job_id, duration> longest_recent_runs(database& db, instant now);

/// The median of the job's latest successes that needed no retry, if it has any.
std::optional<duration> usual_duration(database& db, job_id job);

}  // namespace tickring::storage
