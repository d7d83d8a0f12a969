#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "storage/history/run_eraser.hpp"
#include "storage/history/run_search.hpp"

namespace tickring::storage {

// The pieces of SQL that the operations of this folder share.

/// A SQL condition that compares a run's key with `key`. `comparison` is an operator such as `<`.
std::string key_condition(std::string_view comparison, const run_key& key);

/// Up to `limit` runs that meet a SQL condition, oldest first.
std::vector<prune_candidate> load_candidates(database& db, const std::string& condition, std::size_t limit);

}  // namespace tickring::storage
