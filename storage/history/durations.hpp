#pragma once

#include <map>
#include <optional>
#include <vector>

#include "messages/model/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Each job's longest run, among those now running and the latest 200,000. Under a second is left out.
std::map<job_id, duration> longest_recent_runs(database& db, instant now);

/// How long the job's latest successes took. Those that needed a retry are left out, as that includes waits.
std::vector<std::chrono::microseconds> recent_durations(database& db, job_id job, std::size_t most);

/// Their median, if there are any.
std::optional<duration> usual_duration(database& db, job_id job);

}  // namespace tickring::storage
