#pragma once

#include <string>
#include <vector>

#include "messages/model/job.hpp"
#include "messages/work.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Whether a run is due, or one of the latest has ended, well after `horizon`. If so the clock has been set
/// back.
bool has_runs_from_the_future(database& db, instant horizon);

/// Undoes what a clock that was ahead did to the schedules of these partitions, in the caller's transaction.
/// A record that says a due time was not run is deleted if it was made at a time that is yet to come, and the
/// job's cursor goes back to it. The planner then judges it by the true clock. What has started stays, so it
/// is never repeated.
void plan_again_after_wrong_clock(database& db, const std::vector<partition_id>& partitions,
                                  const std::string& server_zone);

/// A run that is withdrawn for being premature is not planned again if its job's schedule has changed since
/// it was due. It is then to leave a `missed` record, so call this before `withdraw_runs`.
void keep_records_of_changed_schedules(database& db, const std::vector<cursor_reset>& resets);

}  // namespace tickring::storage
