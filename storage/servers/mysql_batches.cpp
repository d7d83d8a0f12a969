#include "storage/servers/mysql_batches.hpp"

#include <fmt/core.h>

#include "storage/soci_database.hpp"

namespace tickring::storage {
namespace {

/// Appends the column's cells, with commas between them.
void add_cells(sql_statement& statement, const row_chunk& chunk, std::size_t column_index) {
  for (const auto row : chunk.rows) {
    statement.add(chunk.batch.columns[column_index], row);
    statement.sql += ',';
  }
  statement.sql.pop_back();
}

void add_row(sql_statement& statement, const row_batch& batch, std::size_t row) {
  for (const auto& cells : batch.columns) {
    statement.add(cells, row);
    statement.sql += ',';
  }
  statement.sql.pop_back();
}

/// One pass over the keys, with no temporary table: `INTERVAL` finds a key's place in the sorted list by
/// bisection, and `ELT` takes the value at that place.
sql_statement update_by_number(const table_shape& shape, const row_chunk& chunk) {
  const auto key = shape.columns.front();
  const auto& keys = chunk.batch.columns.front();
  const auto first = chunk.rows.front();
  const auto last = chunk.rows.back();
  // A second's runs have consecutive ids, and one range is much cheaper than a search for each.
  const bool consecutive = keys.numbers[last] - keys.numbers[first] + 1 == std::ssize(chunk.rows);
  sql_statement statement{fmt::format("UPDATE {} FORCE INDEX (PRIMARY) SET ", shape.table)};
  auto& sql = statement.sql;
  for (std::size_t index = 1; index < shape.columns.size(); ++index) {
    sql += fmt::format("{}{} = ", index == 1 ? "" : ", ", shape.columns[index]);
    if (chunk.is_constant(index)) {
      statement.add(chunk.batch.columns[index], first);
      continue;
    }
    if (consecutive) {
      sql += fmt::format("ELT({} + 1 - (", key);
      statement.add(keys, first);
    } else {
      sql += fmt::format("ELT(INTERVAL({},", key);
      add_cells(statement, chunk, 0);
    }
    sql += "),";
    add_cells(statement, chunk, index);
    sql += ')';
  }
  if (consecutive) {
    sql += fmt::format(" WHERE {} BETWEEN ", key);
    statement.add(keys, first);
    sql += " AND ";
    statement.add(keys, last);
  } else {
    sql += fmt::format(" WHERE {} IN (", key);
    add_cells(statement, chunk, 0);
    sql += ')';
  }
  return statement;
}

sql_statement update_by_join(const table_shape& shape, const row_chunk& chunk) {
  const std::span columns(shape.columns);
  // The first SELECT gives no row, only the columns' names and types.
  sql_statement statement{
      fmt::format("UPDATE (SELECT {} FROM {} WHERE FALSE", column_list(columns), shape.table)};
  for (const auto row : chunk.rows) {
    statement.sql += " UNION ALL SELECT ";
    add_row(statement, chunk.batch, row);
  }
  statement.sql += fmt::format(") given STRAIGHT_JOIN {} kept ON {} SET {}", shape.table,
                               column_list(columns.first(shape.key_count), "kept.{0} = given.{0}", " AND "),
                               column_list(columns.subspan(shape.key_count), "kept.{0} = given.{0}"));
  return statement;
}

}  // namespace

sql_statement mysql_insert(const table_shape& shape, const row_chunk& chunk, bool ignores_conflicts) {
  sql_statement statement{fmt::format("INSERT {}INTO {} ({}) VALUES ", ignores_conflicts ? "IGNORE " : "",
                                      shape.table, column_list(shape.columns))};
  for (const auto row : chunk.rows) {
    statement.sql += '(';
    add_row(statement, chunk.batch, row);
    statement.sql += "),";
  }
  statement.sql.pop_back();
  return statement;
}

sql_statement mysql_update(const table_shape& shape, const row_chunk& chunk) {
  // `INTERVAL` may compare as doubles.
  constexpr long long exact_below = 1LL << 53;
  const auto& keys = chunk.batch.columns.front();
  const bool has_plain_key = shape.key_count == 1 && !keys.is_text && !keys.nulls[chunk.rows.front()] &&
                             keys.numbers[chunk.rows.front()] > -exact_below &&
                             keys.numbers[chunk.rows.back()] < exact_below;
  return has_plain_key ? update_by_number(shape, chunk) : update_by_join(shape, chunk);
}

}  // namespace tickring::storage
