#pragma once

#include <memory>

#include "storage/database.hpp"
#include "storage/restores/commit_serial.hpp"

namespace tickring::storage {

/// Opens connections like `open`, of which the one that is given to `appoint_writer` commits through
/// `serial`.
database_opener with_commit_serial(database_opener open, std::shared_ptr<commit_serial> serial);

/// Says that `db` is the scheduler's writer. It does nothing for a node that has no data folder, whose
/// connections do not come from `with_commit_serial`.
void appoint_writer(database& db);

}  // namespace tickring::storage
