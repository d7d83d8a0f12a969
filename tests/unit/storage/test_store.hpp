#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "storage/database.hpp"

namespace tickring::storage {

// The suite runs on the server that TICKRING_TEST_DB names, and without that on SQLite. Cases tagged
// [.server] run only on a server, and those tagged [sqlite] only without one.

/// The URL of a new, empty database on that server.
std::string new_server_database();

/// One connection to a new, empty store.
std::unique_ptr<database> new_test_store();

/// A new, empty store that takes several connections.
struct shared_test_store {
  shared_test_store();
  ~shared_test_store();

  std::filesystem::path folder;  ///< For the test's files.
  std::string url;               ///< Empty for SQLite.
  database_opener open;
  std::unique_ptr<database> db;
};

}  // namespace tickring::storage
