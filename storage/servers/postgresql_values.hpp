#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/servers/row_chunks.hpp"
#include "storage/servers/sql_text.hpp"

namespace tickring::storage {

/// A parameter in PostgreSQL's binary form, in which nothing is escaped. Unset for NULL.
using binary_value = std::optional<std::string>;

/// SQL whose parameters are `$1` and so on, each cast to its type.
struct postgresql_call {
  std::string sql;
  std::vector<binary_value> values;
};

std::string_view postgresql_type_of(const column& cells);

postgresql_call as_postgresql_call(const sql_statement& statement);

/// An array for each column of the chunk.
std::vector<binary_value> as_arrays(const row_chunk& chunk);

}  // namespace tickring::storage
