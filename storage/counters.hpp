#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "storage/database.hpp"

namespace tickring::storage {

inline std::optional<std::int64_t> read_counter(database& db, std::string_view name) {
  return db.select_value<std::int64_t>("SELECT next_value FROM counters WHERE name = ?", {name});
}

inline void set_counter(database& db, std::string_view name, std::int64_t value) {
  row_batch row;
  row.add(name, value);
  db.insert({"counters", {"name", "next_value"}}, row, on_conflict::update);
}

}  // namespace tickring::storage
