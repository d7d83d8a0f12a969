#pragma once

#include <optional>
#include <utility>
#include <vector>

namespace tickring::storage {

/// The result of a query for at most one row.
template <class Row>
std::optional<Row> first_of(std::vector<Row> rows) {
  if (rows.empty()) {
    return std::nullopt;
  }
  return std::move(rows.front());
}

}  // namespace tickring::storage
