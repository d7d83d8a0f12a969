#pragma once

#include <atomic>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickring::storage {

enum class server_kind { postgresql, mysql };

/// What the connections to one URL learn from each other.
struct address_news {
  /// It rises when a connection is lost. The older ones may lead to a demoted server, or nowhere.
  std::atomic<int> generation = 0;
  /// Of several hosts, the one that last took a connection.
  std::atomic<std::size_t> working_host = 0;
};

struct host_and_port {
  std::string host;
  std::string port;  ///< Empty for the default.
};

struct server_url {
  server_kind kind = server_kind::postgresql;

  /// All the URL's parts, decoded, under the names that the client library knows them by.
  std::map<std::string, std::string> options;

  /// A connection that leaves a statement unanswered for this long is given up.
  std::chrono::seconds read_timeout{10};

  /// Of a MySQL server's certificate. PostgreSQL's own options say so for it.
  bool checks_host_name = true;

  std::shared_ptr<address_news> news = std::make_shared<address_news>();

  /// PostgreSQL may have several.
  std::vector<host_and_port> hosts() const;

  /// Shorter than `read_timeout`, so that waiting for a lock is not mistaken for a cut link.
  std::chrono::seconds lock_timeout() const {
    return read_timeout / 2;
  }

  std::string description() const;
};

std::optional<server_kind> server_kind_of(std::string_view url);

/// Throws `input_error`, which never repeats the URL, as that may hold a password.
server_url parse_server_url(std::string_view text);

}  // namespace tickring::storage
