#pragma once

#include <vector>

#include "messages/work.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Adds the runs that these successes start, in the caller's transaction, and returns how many. The successes
/// are saved already. A child's key is its parent's run, or for a join the flow's root, so it starts once.
std::size_t start_children(database& db, const std::vector<parent_end>& parents, instant now);

}  // namespace tickring::storage
