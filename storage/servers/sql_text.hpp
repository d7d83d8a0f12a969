#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "storage/database.hpp"

namespace tickring::storage {

// Values go to a server inside the statement's one message. With separate parameters, PostgreSQL stops its
// idle timer at the first of several messages, and a node that froze between two would keep its locks.

/// What a backslash means inside a string literal.
enum class backslash { is_plain, escapes };

/// Some rows of a batch, by their positions in it.
struct row_chunk {
  const row_batch& batch;
  std::span<const std::size_t> rows;

  /// Whether the column holds one value throughout, which then need be sent only once.
  bool is_constant(std::size_t column_index) const;
};

/// Text as both servers accept it: valid UTF-8 with no NUL. One bad message must not fail a group commit.
std::string storable(std::string_view text);

void append_literal(std::string& sql, const column& cells, std::size_t row, backslash style);

/// Replaces each `?` with the next value, and each `?N` with the value at N, counting from 0.
std::string with_values(std::string_view sql, const database::parameters& values, backslash style);

/// Spells out each comparison of rows, such as `(a, b) < (?, 2)`, for which MySQL would use no index.
/// Parameters come out numbered, since some are needed twice.
std::string expand_row_comparisons(std::string_view sql);

/// The rows in the order of their keys. Of several with one key only the last is left, as it would prevail.
std::vector<std::size_t> last_row_for_each_key(const row_batch& rows, std::size_t key_count);

/// Cuts `rows` into runs of at most `max_rows`, and of far less than a server's packet limit.
std::vector<row_chunk> chunks_of(const row_batch& batch, std::span<const std::size_t> rows,
                                 std::size_t max_rows);

}  // namespace tickring::storage
