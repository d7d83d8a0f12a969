#pragma once

#include <optional>
#include <string>
#include <vector>

#include "messages/roster.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Records heartbeats and farewells, in order, in the caller's transaction. A heartbeat under a new name
/// makes a group.
void save_registrations(database& db, const std::vector<registration>& registrations, instant now);

/// The groups and their executors as stored, all taken to be healthy. `server_token` is for the groups that
/// have none of their own.
roster load_roster(database& db, const std::optional<std::string>& server_token, instant now);

}  // namespace tickring::storage
