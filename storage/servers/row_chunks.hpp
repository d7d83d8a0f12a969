#pragma once

#include <span>
#include <vector>

#include "storage/columns.hpp"

namespace tickring::storage {

/// Some rows of a batch, by their positions in it.
struct row_chunk {
  const row_batch& batch;
  std::span<const std::size_t> rows;

  /// Whether the column holds one value throughout, which then need be sent only once.
  bool is_constant(std::size_t column_index) const;
};

/// The rows in the order of their keys. Of several with one key only the last is left, as it would prevail.
std::vector<std::size_t> last_row_for_each_key(const row_batch& rows, std::size_t key_count);

/// Cuts `rows` into runs of at most `max_rows`, and of far less than a server's packet limit.
std::vector<row_chunk> chunks_of(const row_batch& batch, std::span<const std::size_t> rows,
                                 std::size_t max_rows);

}  // namespace tickring::storage
