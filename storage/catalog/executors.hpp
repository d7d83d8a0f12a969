#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "messages/model/roster.hpp"
#include "messages/model/settings.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Records heartbeats and farewells, in order, in the caller's transaction. A heartbeat under a new name
/// makes a group. Returns the last that counted for each executor.
std::vector<saved_registration> save_registrations(database& db,
                                                   const std::vector<registration>& registrations,
                                                   instant now);

/// Makes `found` the group's members, in the caller's transaction.
void save_discovered(database& db, group_id group, std::set<std::string> found, instant now);

/// The groups and their executors as stored, all taken to be healthy.
roster load_roster(database& db, const scheduler_settings& settings, instant now);

}  // namespace tickring::storage
