#pragma once

#include <map>
#include <vector>

#include "messages/model/settings.hpp"
#include "messages/work.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

// After an outage, the runs that were planned and never marked are planned again. The misfire policy then
// sees the whole outage at once, and makes one record of it, or one paced catch-up.

/// The first due time to plan again, for each job with such a run that is a misfire by now.
std::map<job_id, job_cursor> find_overdue_plans(const std::vector<fire>& open_runs,
                                                const scheduler_settings& settings, instant now);

/// Deletes those jobs' unmarked runs, from the store and from `open_runs`, and turns their cursors back. In
/// the caller's transaction. A cursor is not turned back past a missed range, which would be recorded again.
void take_back_plans(database& db, std::map<job_id, job_cursor> overdue, std::vector<fire>& open_runs);

}  // namespace tickring::storage
