#pragma once

#include <mysql.h>

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "storage/servers/server_error.hpp"
#include "storage/servers/sql_text.hpp"
#include "storage/statement_cache.hpp"

namespace tickring::storage {

/// The error for one of the server's or the connector's, with no value quoted in it.
server_error mysql_failure(unsigned code, const std::string& message);

/// Prepares and runs statements on one connection by the connector's own calls, since SOCI would escape their
/// values into the SQL. Failures throw `server_error`.
class mysql_statements {
public:
  explicit mysql_statements(MYSQL* connection) : connection_(connection) {}

  /// Adds the statement's rows to `columns`, and returns how many rows it changed.
  std::int64_t run(const sql_statement& statement, std::span<column> columns);

private:
  using handle = std::unique_ptr<MYSQL_STMT, decltype(&mysql_stmt_close)>;

  handle new_handle();
  MYSQL_STMT* prepare(const std::string& sql);
  std::int64_t run_once(const sql_statement& statement, std::span<column> columns);

  MYSQL* connection_;
  statement_cache<handle> prepared_;
};

}  // namespace tickring::storage
