// The part of `server_database` that makes a connection, and replaces it when it is lost.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "storage/servers/server_database.hpp"

namespace tickring::storage {
namespace {

/// A connection that has lain idle for this long may have been dropped by a firewall, which is no failover.
constexpr std::chrono::seconds long_idle{5};

}  // namespace

void server_database::connect() {
  try {
    open_writable_session();
    watch_for_abandonment();
    if (!std::exchange(is_claimed_, true)) {
      try {
        claim_database();
      } catch (const store_error&) {
        is_claimed_ = false;
        throw;
      }
    }
  } catch (const store_error& error) {
    disconnect();
    throw store_error(fmt::format("cannot use {}: {}", url_.description(), error.what()));
  }
}

/// Readers refuse a read-only server too, or they would stay on a demoted one and see nothing new.
void server_database::open_writable_session() {
  generation_ = url_.news->generation;
  last_used_ = {};
  keeper_.watch(open_session());
  is_connected_ = true;
  talk_once([this] { configure_session(); });
  if (ask_number(queries().is_read_only) != 0) {
    throw store_error("the server is read-only");
  }
}

void server_database::watch_for_abandonment() {
  const auto session_id = ask_number(queries().own_id);
  if (session_id == 0) {
    return;
  }
  keeper_.on_silence([url = url_, session_id] {
    try {
      return !open_server(url)->is_working_for(session_id);
    } catch (const store_error&) {
      // There is no better server to turn to yet.
      return false;
    }
  });
}

bool server_database::is_working_for(std::int64_t session_id) {
  read_timeout_ = std::chrono::seconds{2};
  open_writable_session();
  return ask_number(fmt::format(fmt::runtime(queries().is_busy), session_id)) != 0;
}

std::int64_t server_database::ask_number(std::string_view sql) {
  std::array<column, 1> answer;
  talk_once([&] { soci_database::fetch(sql, {}, answer); });
  return answer[0].size() == 0 ? 0 : take_cell<std::int64_t>(answer[0], 0);
}

void server_database::require_version(std::int64_t found, std::int64_t least,
                                      std::string_view least_in_words) {
  if (found < least) {
    throw store_error(fmt::format("the server is too old; Tickring needs {} or later", least_in_words));
  }
}

void server_database::disconnect() {
  keeper_.stop_watching();
  session().close();
  is_connected_ = false;
}

void server_database::claim_database() {
  const auto tables = list_tables();
  const bool is_ours =
      std::ranges::any_of(tables, [](const auto& table) { return std::get<0>(table) == "tickring_commits"; });
  if (!is_ours && !tables.empty()) {
    throw store_error(
        fmt::format("it holds tables that are not Tickring's, such as {}; name an empty database",
                    std::get<0>(tables.front())));
  }
  create_commits_table(
      "CREATE TABLE IF NOT EXISTS tickring_commits "
      "(connection_id BIGINT PRIMARY KEY, serial_number BIGINT NOT NULL, made_at BIGINT NOT NULL)",
      is_ours);
  std::vector<std::int64_t> forgotten;
  for (const auto& [id] : select<std::int64_t>(
           "SELECT connection_id FROM tickring_commits WHERE connection_id <> 0 AND made_at < ? LIMIT 1000",
           {instant{system_time().now().wall - std::chrono::days{7}}})) {
    forgotten.push_back(id);
  }
  if (!forgotten.empty()) {
    run(fmt::format("DELETE FROM tickring_commits WHERE connection_id IN ({})", number_list(forgotten)));
  }
}

void server_database::talk(const std::function<void()>& exchange) {
  if (in_transaction_) {
    if (!transaction_failure_.empty()) {
      throw store_error(transaction_failure_);
    }
    try {
      talk_once(exchange);
    } catch (const store_error& error) {
      transaction_failure_ = error.what();
      throw;
    }
    return;
  }
  if (is_connected_ && generation_ != url_.news->generation) {
    disconnect();
  }
  // Whatever is said outside a transaction may be said twice. The connection may have died while idle.
  if (is_connected_) {
    try {
      talk_once(exchange);
      return;
    } catch (const server_error& error) {
      if (!error.ends_connection() || keeper_.why_cut() == link_keeper::cut_cause::timed_out) {
        throw;
      }
    }
  }
  connect();
  talk_once(exchange);
}

void server_database::talk_once(const std::function<void()>& exchange) {
  const auto now = std::chrono::steady_clock::now();
  const bool was_idle = now - std::exchange(last_used_, now) > long_idle;
  try {
    keeper_.exchange(read_timeout_, exchange);
  } catch (const server_error& error) {
    lock_wait_failed_ = error.kind() == failure_kind::lock_timeout;
    if (!error.ends_connection()) {
      throw;
    }
    std::string cause = error.what();
    if (keeper_.why_cut() == link_keeper::cut_cause::timed_out) {
      cause = fmt::format("no answer in {} s", read_timeout_.count());
    } else if (keeper_.why_cut() == link_keeper::cut_cause::abandoned) {
      cause = "no answer, and the server at that address is not working on one";
    }
    if (!was_idle || error.kind() == failure_kind::read_only) {
      auto current = generation_;
      url_.news->generation.compare_exchange_strong(current, current + 1);
    }
    disconnect();
    throw server_error(error.kind(), fmt::format("lost the connection to {}: {}", url_.description(), cause));
  }
}

}  // namespace tickring::storage
