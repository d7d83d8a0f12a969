#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "storage/database.hpp"

namespace tickring::storage {

/// Text as both servers accept it: valid UTF-8 with no NUL. One bad message must not fail a group commit.
std::string storable(std::string_view text);

/// A value that lives in a column, which must outlast this.
struct cell_ref {
  const column* cells = nullptr;
  std::size_t row = 0;

  bool is_null() const {
    return cells->nulls[row];
  }
  bool holds_text() const {
    return cells->is_text && !is_null();
  }
};

/// SQL with a `?` for each of its values, in their order. Text reaches a server only as a bound value.
struct sql_statement {
  std::string sql;
  std::vector<cell_ref> values;

  /// Appends a `?` for the cell.
  void add(const column& cells, std::size_t row);

  bool has_text() const;

  /// The same statement with its numbers and NULLs written into the SQL, so that only text is left to bind.
  sql_statement with_numbers_written() const;
};

/// Each `?` stands for the next value, and each `?N` for the value at N, counting from 0.
sql_statement statement_of(std::string_view sql, const database::parameters& values);

/// Spells out each comparison of rows, such as `(a, b) < (?, 2)`, for which MySQL would use no index.
/// Parameters come out numbered, since some are needed twice.
std::string expand_row_comparisons(std::string_view sql);

}  // namespace tickring::storage
