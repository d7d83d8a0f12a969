#include "storage/servers/mysql_statements.hpp"

#include <errmsg.h>
#include <mysqld_error.h>

#include <algorithm>
#include <deque>
#include <new>
#include <vector>

namespace tickring::storage {
namespace {

/// A statement with more values than this is a large batch, whose exact form will hardly come again.
constexpr std::size_t most_values_kept = 256;

/// MariaDB describes each parameter, in 28 bytes, before it reads their values. If both are sent at once, the
/// descriptions must fit in the sockets' buffers, or each side would wait for the other to read.
constexpr std::size_t most_values_sent_unprepared = 3000;

/// It has two ranges of codes. A write to a broken socket is in the second.
bool is_connectors_own(unsigned code) {
  return (code >= CR_MIN_ERROR && code <= CR_MAX_ERROR) || (code >= CER_MIN_ERROR && code <= CER_MAX_ERROR);
}

void check_statement(MYSQL_STMT* statement, int status) {
  if (status != 0) {
    throw mysql_failure(mysql_stmt_errno(statement), mysql_stmt_error(statement));
  }
}

/// A statement's values, which the connector points into until the statement has run.
class mysql_parameters {
public:
  mysql_parameters(MYSQL_STMT* statement, const std::vector<cell_ref>& values) : binds_(values.size()) {
    auto bind = binds_.begin();
    for (const auto& value : values) {
      if (value.is_null()) {
        bind->buffer_type = MYSQL_TYPE_NULL;
      } else if (value.holds_text()) {
        auto& text = texts_.emplace_back(storable(value.cells->texts[value.row]));
        bind->buffer_type = MYSQL_TYPE_STRING;
        bind->buffer = text.data();
        bind->buffer_length = text.size();
      } else {
        bind->buffer_type = MYSQL_TYPE_LONGLONG;
        bind->buffer = &numbers_.emplace_back(value.cells->numbers[value.row]);
      }
      ++bind;
    }
    check_statement(statement, mysql_stmt_bind_param(statement, binds_.data()));
  }

private:
  std::vector<MYSQL_BIND> binds_;
  std::deque<std::string> texts_;
  std::deque<long long> numbers_;
};

/// Where the connector puts a cell of the current row. Of text it puts only the length.
struct mysql_cell {
  long long number = 0;
  unsigned long length = 0;
  my_bool is_null = 0;
};

std::string fetch_text(MYSQL_STMT* statement, unsigned position, unsigned long length) {
  std::string text(length, '\0');
  if (length > 0) {
    MYSQL_BIND bind{.buffer = text.data(), .buffer_length = length, .buffer_type = MYSQL_TYPE_STRING};
    check_statement(statement, mysql_stmt_fetch_column(statement, &bind, position, 0));
  }
  return text;
}

void fetch_rows(MYSQL_STMT* statement, std::span<column> columns) {
  if (mysql_stmt_field_count(statement) != columns.size()) {
    throw store_error("a query does not give as many columns as were asked for");
  }
  std::vector<mysql_cell> cells(columns.size());
  std::vector<MYSQL_BIND> binds;
  binds.reserve(columns.size());
  for (auto& cell : cells) {
    const bool is_text = columns[binds.size()].is_text;
    binds.push_back({.length = &cell.length,
                     .is_null = &cell.is_null,
                     .buffer = &cell.number,
                     .buffer_type = is_text ? MYSQL_TYPE_STRING : MYSQL_TYPE_LONGLONG});
  }
  check_statement(statement, mysql_stmt_bind_result(statement, binds.data()));
  for (int status = mysql_stmt_fetch(statement); status != MYSQL_NO_DATA;
       status = mysql_stmt_fetch(statement)) {
    check_statement(statement, status == MYSQL_DATA_TRUNCATED ? 0 : status);
    for (unsigned index = 0; index < columns.size(); ++index) {
      const auto& [number, length, is_null] = cells[index];
      if (columns[index].is_text) {
        columns[index].add(fetch_text(statement, index, is_null != 0 ? 0 : length), is_null != 0);
      } else {
        columns[index].add(number, is_null != 0);
      }
    }
  }
}

/// For a statement that has run. Returns how many rows it changed.
std::int64_t take_result(MYSQL_STMT* statement, std::span<column> columns) {
  if (mysql_stmt_field_count(statement) == 0) {
    return static_cast<std::int64_t>(mysql_stmt_affected_rows(statement));
  }
  const std::unique_ptr<MYSQL_STMT, decltype(&mysql_stmt_free_result)> stored(statement,
                                                                              mysql_stmt_free_result);
  check_statement(statement, mysql_stmt_store_result(statement));
  if (!columns.empty()) {
    fetch_rows(statement, columns);
  }
  return 0;
}

}  // namespace

server_error mysql_failure(unsigned code, const std::string& message) {
  constexpr unsigned mariadb_connection_killed = 1927;
  constexpr unsigned mysql_idle_too_long = 4031;
  constexpr unsigned read_only_mode = 1836;
  switch (code) {
    case ER_OPTION_PREVENTS_STATEMENT:
    case ER_CANT_EXECUTE_IN_READ_ONLY_TRANSACTION:
    case read_only_mode:
      return {failure_kind::read_only, message};
    case ER_LOCK_WAIT_TIMEOUT:
      return {failure_kind::lock_timeout, message};
    case ER_TABLE_EXISTS_ERROR:
    case ER_DUP_KEYNAME:
    case ER_DUP_FIELDNAME:
      return {failure_kind::already_defined, message};
    // These two would quote values.
    case ER_DUP_ENTRY:
      return {failure_kind::other,
              "duplicate entry" + message.substr(std::min(message.size(), message.rfind(" for key ")))};
    case ER_TRUNCATED_WRONG_VALUE_FOR_FIELD:
      return {failure_kind::other, "a value does not suit its column"};
    case ER_SERVER_SHUTDOWN:
    case ER_NET_PACKET_TOO_LARGE:
    case ER_NET_READ_INTERRUPTED:
    case mariadb_connection_killed:
    case mysql_idle_too_long:
      return {failure_kind::connection_lost, message};
    default:
      return {is_connectors_own(code) ? failure_kind::connection_lost : failure_kind::other, message};
  }
}

std::int64_t mysql_statements::run(const sql_statement& statement, std::span<column> columns) {
  if (statement.values.size() > most_values_kept) {
    return run_once(statement.with_numbers_written(), columns);
  }
  auto* prepared = prepare(statement.sql);
  const mysql_parameters bound(prepared, statement.values);
  check_statement(prepared, mysql_stmt_execute(prepared));
  return take_result(prepared, columns);
}

mysql_statements::handle mysql_statements::new_handle() {
  handle made(mysql_stmt_init(connection_), mysql_stmt_close);
  if (!made) {
    throw std::bad_alloc();
  }
  return made;
}

MYSQL_STMT* mysql_statements::prepare(const std::string& sql) {
  if (const auto* known = prepared_.find(sql)) {
    return known->get();
  }
  prepared_.make_room();
  auto fresh = new_handle();
  check_statement(fresh.get(), mysql_stmt_prepare(fresh.get(), sql.data(), sql.size()));
  return prepared_.add(sql, std::move(fresh)).get();
}

/// MariaDB takes the statement and its values in one round trip. MySQL needs one for each.
std::int64_t mysql_statements::run_once(const sql_statement& statement, std::span<column> columns) {
  const auto& [sql, values] = statement;
  const auto owner = new_handle();
  auto* once = owner.get();
  const bool together = mariadb_connection(connection_) != 0 && values.size() <= most_values_sent_unprepared;
  const auto count = static_cast<unsigned>(values.size());
  check_statement(once, together ? mysql_stmt_attr_set(once, STMT_ATTR_PREBIND_PARAMS, &count)
                                 : mysql_stmt_prepare(once, sql.data(), sql.size()));
  const mysql_parameters bound(once, values);
  check_statement(
      once, together ? mariadb_stmt_execute_direct(once, sql.data(), sql.size()) : mysql_stmt_execute(once));
  return take_result(once, columns);
}

}  // namespace tickring::storage
