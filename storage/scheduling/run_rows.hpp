#pragma once

#include <string_view>
#include <vector>

#include "messages/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Whole runs, with their dispatches. `clauses` is what follows `FROM runs`.
std::vector<run> load_runs(database& db, std::string_view clauses, const database::parameters& values = {});

/// Gives new runs their ids and inserts them, in the caller's transaction. Each has one dispatch. A run whose
/// key is taken has a record already, and is taken out of `runs`.
void insert_runs(database& db, std::vector<run>& runs);

/// Writes all that can change in these runs, in the caller's transaction.
void save_runs(database& db, const std::vector<run>& runs);

}  // namespace tickring::storage
