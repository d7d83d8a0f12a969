#pragma once

#include <memory>
#include <optional>
#include <string>

#include "storage/servers/servers.hpp"
#include "tests/unit/storage/faulty_link.hpp"
#include "tests/unit/storage/test_store.hpp"

namespace tickring::storage {

struct things_table : shared_test_store {
  things_table() {
    db->write([&] {
      db->define(
          "CREATE TABLE things (id INT64 PRIMARY KEY, name NAME UNIQUE, amount INT64, body LONG_TEXT)");
      db->define("CREATE TABLE pairs (name NAME, part INT64, body LONG_TEXT, PRIMARY KEY (name, part))");
    });
  }

  static void add(database& to, std::int64_t id) {
    to.execute("INSERT INTO things (id, amount) VALUES (?, 0)", {id});
  }

  static int count(database& in) {
    return in.select_value<int>("SELECT COUNT(*) FROM things").value_or(-1);
  }

  std::optional<std::string> body_of(std::int64_t id) const {
    return db->select_value<std::optional<std::string>>("SELECT body FROM things WHERE id = ?", {id})
        .value_or("");
  }
};

struct things_behind_link : things_table {
  faulty_link link{url};
  std::unique_ptr<database> far = server_opener(link.url())();
};

}  // namespace tickring::storage
