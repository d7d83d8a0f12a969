#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/model/job.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// A `WHERE` clause, from the filters that are set.
struct conditions {
  std::string sql = "WHERE 1 = 1";
  database::parameters values;

  /// `test` has one `?`.
  template <class Cell>
  void add(std::string_view test, const std::optional<Cell>& value) {
    if (value) {
      sql.append(" AND ").append(test);
      values.emplace_back(*value);
    }
  }

  void add_groups(const std::optional<std::vector<group_id>>& groups) {
    if (groups) {
      sql += " AND group_id IN (" + number_list(*groups) + ")";
    }
  }

  void end_with(std::string_view order, std::size_t limit) {
    sql.append(" ORDER BY ").append(order).append(" LIMIT ?");
    values.emplace_back(limit);
  }
};

}  // namespace tickring::storage
