#pragma once

#include <memory>
#include <utility>

#include "storage/database.hpp"

namespace tickring::storage {

/// A connection that is opened at its first use, so that a failure to open it is a `store_error` like any
/// other.
class lazy_connection {
public:
  explicit lazy_connection(database_opener open) : open_(std::move(open)) {}

  database& get() {
    if (!db_) {
      db_ = open_();
    }
    return *db_;
  }

private:
  database_opener open_;
  std::unique_ptr<database> db_;
};

}  // namespace tickring::storage
