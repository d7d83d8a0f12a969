#pragma once

#include "storage/servers/row_chunks.hpp"
#include "storage/servers/sql_text.hpp"

namespace tickring::storage {

// One statement for many rows, with a `?` for each value. On MariaDB, an update through `JSON_TABLE` or the
// connector's bulk binding costs the server over half as much again, and MySQL has no bulk binding.

sql_statement mysql_insert(const table_shape& shape, const row_chunk& chunk, bool ignores_conflicts);

/// The chunk's rows are in the order of their keys, and no two have the same.
sql_statement mysql_update(const table_shape& shape, const row_chunk& chunk);

}  // namespace tickring::storage
