#pragma once

#include "storage/database.hpp"

namespace tickring::storage {

/// Jobs fall into this many partitions, each with a lease of its own.
inline constexpr int partition_count = 64;

constexpr int partition_of(std::int32_t job) {
  return job % partition_count;
}

/// Brings the store up to this version's format. Refuses one that a newer version wrote.
void migrate(database& db);

/// Takes `count` consecutive values from a counter, in the caller's transaction, and returns the first.
std::int64_t take_ids(database& db, std::string_view counter, std::int64_t count = 1);

}  // namespace tickring::storage
