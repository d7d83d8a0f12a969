#pragma once

#include "apps/server/settings.hpp"
#include "storage/database.hpp"

namespace tickring {

/// Migrates the store, and moves it on if it has gone back in time. Returns the opener for the node's
/// connections, whose writer goes on watching for that. Throws `input_error` for a store that has been
/// copied.
storage::database_opener open_checked_store(const serve_settings& settings);

}  // namespace tickring
