#include <fmt/format.h>
#include <soci/postgresql/soci-postgresql.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <cstdlib>

#include "storage/servers/server_database.hpp"

namespace tickring::storage {
namespace {

/// "tickring" in ASCII. Advisory locks are granted in the order of asking.
constexpr std::int64_t advisory_lock = 0x7469636b72696e67;

/// A URI, because SOCI would cut up a list of keywords at the spaces in its values.
std::string libpq_uri(const server_url& url) {
  auto options = url.options;
  options.try_emplace("fallback_application_name", "tickring");
  options.try_emplace("keepalives_idle", "30");
  options["client_encoding"] = "UTF8";
  std::string uri = "postgresql://";
  char separator = '?';
  for (const auto& [name, value] : options) {
    uri += fmt::format("{}{}={}", std::exchange(separator, '&'),
                       boost::urls::encode(name, boost::urls::unreserved_chars),
                       boost::urls::encode(value, boost::urls::unreserved_chars));
  }
  return uri;
}

/// The first line of libpq's message, without what SOCI and libpq put before it.
std::string libpq_cause(std::string message) {
  for (const std::string_view lead :
       {"database.\n", "Connection failed. ", "failed: ", "ERROR:  ", "FATAL:  "}) {
    if (const auto at = message.find(lead); at != std::string::npos) {
      message.erase(0, at + lead.size());
    }
  }
  return message.substr(0, message.find('\n'));
}

/// The inside of an array literal, which is itself inside a string literal.
void append_element(std::string& sql, const column& cells, std::size_t row) {
  if (!cells.is_text || cells.nulls[row]) {
    append_literal(sql, cells, row, backslash::is_plain);
    return;
  }
  sql += '"';
  for (const char character : storable(cells.texts[row])) {
    if (character == '"' || character == '\\') {
      sql += '\\';
    } else if (character == '\'') {
      sql += '\'';
    }
    sql += character;
  }
  sql += '"';
}

/// A `SELECT` that gives the chunk's rows. In the select list, `unnest` streams its arrays side by side.
std::string rows_as_select(const table_shape& shape, const row_chunk& chunk) {
  std::string sql = "SELECT ";
  for (std::size_t index = 0; index < shape.columns.size(); ++index) {
    const auto& cells = chunk.batch.columns[index];
    const auto* type = cells.is_text ? "text" : "bigint";
    sql += index == 0 ? "" : ", ";
    if (index > 0 && chunk.is_constant(index)) {
      sql += '(';
      append_literal(sql, cells, chunk.rows.front(), backslash::is_plain);
      sql += fmt::format(")::{} AS {}", type, shape.columns[index]);
      continue;
    }
    sql += "unnest('{";
    for (const auto row : chunk.rows) {
      append_element(sql, cells, row);
      sql += ',';
    }
    sql.back() = '}';
    sql += fmt::format("'::{}[]) AS {}", type, shape.columns[index]);
  }
  return sql;
}

/// For the two tables that every fire changes.
std::string_view storage_options(std::string_view statement) {
  if (statement.starts_with("CREATE TABLE runs ")) {
    // A page's runs are all marked at once. With room for their new versions, that touches no index.
    return " WITH (fillfactor = 40, autovacuum_vacuum_scale_factor = 0.05)";
  }
  if (statement.starts_with("CREATE TABLE cursors ")) {
    // It is small, but each pre-read walks past the dead rows.
    return " WITH (autovacuum_vacuum_cost_delay = 0)";
  }
  return {};
}

class postgresql_database final : public server_database {
public:
  explicit postgresql_database(const server_url& url) : server_database(url) {}

  void define(std::string_view statement) override {
    std::string sql(statement);
    boost::replace_all(sql, "INT64", "BIGINT");
    boost::replace_all(sql, "LONG_TEXT", "TEXT");
    boost::replace_all(sql, " NAME", " TEXT COLLATE \"C\"");
    boost::replace_all(sql, "CLUSTERED", "");
    boost::replace_all(sql, "PARTIAL(", "WHERE (");
    sql += storage_options(sql);
    allow_long_statements([&] { execute(sql, {}); });
  }

  instant now() override {
    return select_value<instant>("SELECT FLOOR(EXTRACT(EPOCH FROM clock_timestamp()) * 1000)::bigint")
        .value();
  }

private:
  PGconn* connection() {
    return static_cast<soci::postgresql_session_backend*>(session().get_backend())->conn_;
  }

  int open_session() override {
    try {
      session().open(soci::postgresql, libpq_uri(url()));
    } catch (const soci::soci_error& error) {
      throw store_error(libpq_cause(error.get_error_message()));
    }
    // The details of an error hold the rows' values, and notices would go to standard error.
    PQsetErrorVerbosity(connection(), PQERRORS_TERSE);
    PQsetNoticeProcessor(connection(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
    return PQsocket(connection());
  }

  void configure_session() override {
    const std::string_view encoding = PQparameterStatus(connection(), "server_encoding");
    if (encoding != "UTF8" && encoding != "SQL_ASCII") {
      throw store_error(fmt::format("its encoding is {}; create it with ENCODING 'UTF8'", encoding));
    }
    // Every query is written for an index, and statistics lag far behind tables that fill this fast.
    // `tcp_user_timeout` ends a session that has frozen while a long reply was on its way to it.
    send(fmt::format(
        "SET standard_conforming_strings = on; SET idle_in_transaction_session_timeout = 1000; "
        "SET tcp_user_timeout = 1500; SET lock_timeout = '{}s'; SET statement_timeout = 0; SET jit = off; "
        "SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; "
        "SET max_parallel_workers_per_gather = 0; "
        "SELECT set_config('synchronous_commit', 'on', false) "
        "WHERE current_setting('synchronous_commit') = 'off'",
        url().lock_timeout().count()));
  }

  [[noreturn]] void fail_with(const std::string& message, std::string_view state) {
    constexpr std::string_view lock_not_available = "55P03";
    constexpr std::string_view unique_violation = "23505";
    auto kind = failure_kind::other;
    if (PQstatus(connection()) != CONNECTION_OK) {
      kind = failure_kind::connection_lost;
    } else if (state == lock_not_available) {
      kind = failure_kind::lock_timeout;
    } else if (state == unique_violation) {
      kind = failure_kind::duplicate_key;
    }
    throw server_error(kind, libpq_cause(message));
  }

  [[noreturn]] void fail(const soci::soci_error& error) override {
    fail_with(error.get_error_message(), {});
  }

  /// On SOCI's connection directly, as SOCI would parse and copy a megabyte of values a byte at a time.
  std::int64_t send(const std::string& script) override {
    const std::unique_ptr<PGresult, decltype(&PQclear)> result(PQexec(connection(), script.c_str()),
                                                               &PQclear);
    const auto status = PQresultStatus(result.get());
    if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) {
      const auto* state = PQresultErrorField(result.get(), PG_DIAG_SQLSTATE);
      fail_with(PQerrorMessage(connection()), state == nullptr ? "" : state);
    }
    return std::strtoll(PQcmdTuples(result.get()), nullptr, 10);
  }

  std::string fill_in(std::string_view sql, const parameters& values) const override {
    return with_values(sql, values, backslash::is_plain);
  }

  std::string begin_script(transaction_kind kind) const override {
    if (kind == transaction_kind::snapshot) {
      return "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
    }
    return fmt::format("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock{}({})",
                       kind == transaction_kind::shared ? "_shared" : "", advisory_lock);
  }

  std::string end_script(std::string_view commit_or_rollback) const override {
    return std::string(commit_or_rollback);
  }

  std::vector<std::tuple<std::string, std::int64_t>> list_tables() override {
    return select<std::string, std::int64_t>(
        "SELECT relname, pg_stat_get_live_tuples(pg_class.oid) FROM pg_class "
        "JOIN pg_namespace ON pg_namespace.oid = relnamespace "
        "WHERE nspname = current_schema() AND relkind IN ('r', 'p') ORDER BY relname");
  }

  void create_commits_table(std::string_view statement, bool exists) override {
    if (!exists) {
      run(fmt::format("SELECT pg_advisory_xact_lock({}); {}", advisory_lock, statement));
    }
  }

  std::string insert_statement(const table_shape& shape, const row_chunk& chunk,
                               on_conflict rule) const override {
    const std::span columns(shape.columns);
    auto sql = fmt::format("INSERT INTO {} ({}) {}", shape.table, column_list(columns),
                           rows_as_select(shape, chunk));
    if (rule == on_conflict::ignore) {
      sql += " ON CONFLICT DO NOTHING";
    } else if (rule == on_conflict::update) {
      sql += fmt::format(" ON CONFLICT ({}) DO UPDATE SET {}", column_list(columns.first(shape.key_count)),
                         column_list(columns.subspan(shape.key_count), "{0} = excluded.{0}"));
    }
    return sql;
  }

  /// `ON CONFLICT` searches each unique index twice for each row, so a large batch first tries without it.
  std::int64_t send_insert(const table_shape& shape, const row_chunk& chunk, on_conflict rule) override {
    constexpr std::size_t large_batch = 500;
    if (rule == on_conflict::ignore && chunk.rows.size() >= large_batch) {
      try {
        send("SAVEPOINT hopeful; " + insert_statement(shape, chunk, on_conflict::fail) + "; RELEASE hopeful");
        return std::ssize(chunk.rows);
      } catch (const server_error& error) {
        if (error.kind() != failure_kind::duplicate_key) {
          throw;
        }
        send("ROLLBACK TO hopeful; RELEASE hopeful");
      }
    }
    return server_database::send_insert(shape, chunk, rule);
  }

  std::string update_statement(const table_shape& shape, const row_chunk& chunk) const override {
    const std::span columns(shape.columns);
    return fmt::format("UPDATE {} stored SET {} FROM ({}) given WHERE {}", shape.table,
                       column_list(columns.subspan(shape.key_count), "{0} = given.{0}"),
                       rows_as_select(shape, chunk),
                       column_list(columns.first(shape.key_count), "stored.{0} = given.{0}", " AND "));
  }

  std::size_t rows_per_statement() const override {
    return 5000;
  }
};

}  // namespace

std::unique_ptr<database> open_postgresql(const server_url& url) {
  return std::make_unique<postgresql_database>(url);
}

}  // namespace tickring::storage
