#pragma once

#include <functional>
#include <vector>

#include "messages/model/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Splits the `missed` ranges among new `runs` around the due times that have a record already, as some may
/// after a job was changed or the clock was set back. Else a range whose first time is taken would be lost,
/// and one that reaches into a stored range would record those times twice.
void split_around_records(database& db, std::vector<run>& runs,
                          const std::function<const job&(job_id)>& job_of);

/// Deletes planned runs whose job is no longer due then. One that a missed range was split around has come to
/// stand for a due time of a later schedule, and stays as its `missed` record.
void withdraw_runs(database& db, const std::vector<run_id>& ids, instant now);

}  // namespace tickring::storage
