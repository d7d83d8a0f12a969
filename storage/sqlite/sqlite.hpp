#pragma once

#include <filesystem>

#include "storage/database.hpp"

namespace tickring::storage {

/// Opens connections to a SQLite file, in WAL mode with full sync, creating it if need be. The
/// connections from one opener take turns at writing without polling. It does not migrate.
database_opener sqlite_opener(const std::filesystem::path& file);

/// A store that lasts as long as its one connection, for tests.
std::unique_ptr<database> sqlite_in_memory();

}  // namespace tickring::storage
