#pragma once

#include <vector>

#include "messages/work.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Adds the runs that these ends start, and a skipped record for each that they block, in the caller's
/// transaction. The ends are saved already. Returns how many it started.
std::size_t start_children(database& db, std::vector<parent_end> parents, instant now);

}  // namespace tickring::storage
