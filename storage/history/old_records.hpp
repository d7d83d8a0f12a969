#pragma once

#include "storage/database.hpp"

namespace tickring::storage {

/// Deletes some of the records of what people did before `cutoff`: audit entries, and the tokens and
/// backfills that had ended by then. Returns whether there may be more.
bool forget_old_records(database& db, instant cutoff);

}  // namespace tickring::storage
