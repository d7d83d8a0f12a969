#pragma once

#include <map>
#include <vector>

#include "messages/work.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

// A group's `max_running` spans partitions, so its queue and its slots are rows. Whichever node changes them
// grants what is free, and tells each run's owner by a note.

/// In the caller's transaction. Returns how many slots it granted.
std::size_t change_slots(database& db, const std::vector<slot_change>& changes);

/// For those of `runs` that have one.
std::map<run_id, slot_claim> load_slot_claims(database& db, const std::vector<run_id>& runs);

}  // namespace tickring::storage
