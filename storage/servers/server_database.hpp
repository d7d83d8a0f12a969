#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "storage/servers/link_keeper.hpp"
#include "storage/servers/row_chunks.hpp"
#include "storage/servers/server_error.hpp"
#include "storage/servers/server_url.hpp"
#include "storage/servers/sql_text.hpp"
#include "storage/soci_database.hpp"

namespace tickring::storage {

enum class transaction_kind { snapshot, shared, exclusive };

/// Queries for one number each, by which a connection learns where it stands.
struct session_queries {
  std::string_view is_read_only;
  std::string_view own_id;   ///< Zero if the session cannot see itself, as behind some proxies.
  std::string_view is_busy;  ///< Whether the other session with the id `{}` is working on a request.
};

/// What PostgreSQL and MySQL do alike: connecting and reconnecting, transactions, and commits in doubt.
///
/// A statement that carries text is prepared, and its values are bound. One with only numbers is sent with
/// them written out, since many hold a list of ids and would never be used twice.
///
/// Each commit also writes its connection's next serial number to `tickring_commits`, which is how a new
/// connection learns whether it took. That table also marks a database as ours.
class server_database : public soci_database {
public:
  std::int64_t execute(std::string_view sql, const parameters& values) final;
  void fetch(std::string_view sql, const parameters& values, std::span<column> columns) final;
  std::int64_t insert(const table_shape& shape, row_batch& rows, on_conflict rule) final;
  std::int64_t update(const table_shape& shape, row_batch& rows) final;

  void write(const std::function<void()>& work) final;
  void write_concurrently(const std::function<void()>& work) final;
  void read(const std::function<void()>& work) final;
  void allow_long_statements(const std::function<void()>& work) final;

  bool is_shared() const final {
    return true;
  }

  /// An estimate from the number of rows, because a server's files do not shrink when rows are deleted.
  std::int64_t bytes_used() final;
  void copy_to(const std::filesystem::path& file) final;

protected:
  explicit server_database(server_url url);

  /// Opens the session, and returns its socket.
  virtual int open_session() = 0;
  virtual void configure_session() = 0;
  virtual session_queries queries() = 0;

  /// Versions are numbers such as 80017, which is how both client libraries give them.
  static void require_version(std::int64_t found, std::int64_t least, std::string_view least_in_words);

  /// Sends one or more statements, and returns how many rows the last one changed.
  virtual std::int64_t send(const std::string& script) = 0;

  /// Adds the statement's rows to `columns`, and returns how many rows it changed.
  virtual std::int64_t send_bound(const sql_statement& statement, std::span<column> columns) = 0;

  virtual sql_statement in_dialect(std::string_view sql, const parameters& values) const {
    return statement_of(sql, values);
  }
  virtual std::string begin_script(transaction_kind kind) const = 0;
  virtual std::string end_script(std::string_view commit_or_rollback) const = 0;

  /// Called outside a transaction, after a wait for a lock has failed.
  virtual void end_frozen_sessions() {}

  /// Each table's name, and about how many rows it has.
  virtual std::vector<std::tuple<std::string, std::int64_t>> list_tables() = 0;
  virtual void create_commits_table(std::string_view statement, bool exists) = 0;

  /// What follows an `INSERT` for `on_conflict::update`.
  virtual std::string upsert_clause(const table_shape& shape) const = 0;
  virtual std::int64_t send_insert(const table_shape& shape, const row_chunk& chunk, on_conflict rule) = 0;
  virtual std::int64_t send_update(const table_shape& shape, const row_chunk& chunk) = 0;
  virtual std::size_t rows_per_statement() const = 0;

  /// `send_bound` if the statement has text, and otherwise `send`.
  std::int64_t send_statement(const sql_statement& statement);

  /// `send`, on a connection that is made if need be, and watched.
  std::int64_t run(const std::string& script);

  const server_url& url() const {
    return url_;
  }

private:
  void connect();
  void open_writable_session();
  void watch_for_abandonment();
  bool is_working_for(std::int64_t session_id);
  std::int64_t ask_number(std::string_view sql);
  void disconnect();
  void claim_database();
  void talk(const std::function<void()>& exchange);
  void talk_once(const std::function<void()>& exchange);

  void transaction(transaction_kind kind, const std::function<void()>& work);
  void begin(transaction_kind kind);
  void commit();
  void roll_back();
  bool last_commit_took();

  /// Runs `work` in the open transaction, or else in one of its own.
  std::int64_t change_rows(const std::function<std::int64_t()>& work);

  server_url url_;
  std::chrono::seconds read_timeout_;
  bool is_connected_ = false;
  int generation_ = 0;  ///< Of `address_news`, when it connected.
  std::chrono::steady_clock::time_point last_used_;
  bool is_claimed_ = false;
  bool in_transaction_ = false;
  bool has_changes_ = false;
  bool lock_wait_failed_ = false;
  std::string transaction_failure_;
  std::int64_t connection_id_;
  std::int64_t commit_serial_ = 0;
  link_keeper keeper_;
};

std::unique_ptr<server_database> open_postgresql(const server_url& url);
std::unique_ptr<server_database> open_mysql(const server_url& url);
std::unique_ptr<server_database> open_server(const server_url& url);

}  // namespace tickring::storage
