#pragma once

#include "storage/catalog/groups.hpp"

namespace tickring::storage {

// All in the caller's transaction.

/// Writes the three token members, as the group's next revision.
void save_group_tokens(database& db, const group_record& group);

bool group_has_open_runs(database& db, group_id group);

/// With its executors, and the roles and secrets granted on it.
void delete_group(database& db, group_id group);

}  // namespace tickring::storage
