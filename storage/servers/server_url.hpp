#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace tickring::storage {

enum class server_kind { postgresql, mysql };

struct server_url {
  server_kind kind = server_kind::postgresql;

  /// All the URL's parts, decoded, under the names that the client library knows them by.
  std::map<std::string, std::string> options;

  /// A connection that leaves a statement unanswered for this long is given up.
  std::chrono::seconds read_timeout{10};

  /// Of a MySQL server's certificate. PostgreSQL's own options say so for it.
  bool checks_host_name = true;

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
