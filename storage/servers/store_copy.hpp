#pragma once

#include <cstdint>
#include <functional>

#include "storage/database.hpp"

namespace tickring::storage {

using copy_progress = std::function<void(std::int64_t rows_done, std::int64_t rows_in_all)>;

struct copy_report {
  std::int64_t tables = 0;
  std::int64_t rows = 0;
};

/// Copies every row of a SQLite store in this version's format, in one transaction. Throws `input_error`,
/// having changed nothing, if the server's database has been used.
copy_report copy_into_server(database& sqlite, database& server, const copy_progress& progress);

/// Copies one snapshot of a server's store into a new SQLite store.
void copy_into_sqlite(database& server, database& sqlite);

}  // namespace tickring::storage
