#include "tests/unit/storage/test_store.hpp"

#include <cstdlib>
#include <random>

#include "storage/servers/servers.hpp"
#include "storage/sqlite/sqlite.hpp"

namespace tickring::storage {
namespace {

const char* server_under_test() {
  return std::getenv("TICKRING_TEST_DB");
}

std::string unique_name() {
  std::random_device entropy;
  return "tickring_" + std::to_string(entropy()) + std::to_string(entropy());
}

}  // namespace

std::string new_server_database() {
  if (server_under_test() == nullptr) {
    throw std::runtime_error("this needs a server: run it through tests/e2e/database_servers.py");
  }
  const std::string url = server_under_test();
  const auto name = unique_name();
  // To MySQL a schema is a database. PostgreSQL makes one far quicker than a database.
  server_opener(url)()->execute("CREATE SCHEMA " + name);
  return url.starts_with("mysql:") ? url.substr(0, url.rfind('/') + 1) + name
                                   : url + "?options=-csearch_path%3D" + name;
}

std::unique_ptr<database> new_test_store() {
  return server_under_test() == nullptr ? sqlite_in_memory() : server_opener(new_server_database())();
}

shared_test_store::shared_test_store()
    : folder(std::filesystem::temp_directory_path() / unique_name()),
      url(server_under_test() == nullptr ? "" : new_server_database()),
      open(url.empty() ? sqlite_opener(folder / "store.db") : server_opener(url)) {
  std::filesystem::create_directory(folder);
  db = open();
}

shared_test_store::~shared_test_store() {
  db.reset();
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
}

}  // namespace tickring::storage
