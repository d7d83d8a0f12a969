#pragma once

#include <functional>
#include <vector>

#include "messages/model/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Splits the `missed` ranges among new `runs` around the due times that have a record already, as some may
/// after a job was changed or the clock was set back. Else a range whose first time is taken would be lost.
void split_around_records(database& db, std::vector<run>& runs,
                          const std::function<const schedule&(job_id)>& timetable_of);

/// Deletes planned runs whose job is no longer due then. One that a missed range was split around has come to
/// stand for a due time of a later schedule, and stays as its `missed` record.
void withdraw_runs(database& db, const std::vector<run_id>& ids, instant now);

}  // namespace tickring::storage
