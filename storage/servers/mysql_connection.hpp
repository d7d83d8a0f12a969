#pragma once

#include <mysql.h>

#include <chrono>
#include <memory>

#include "storage/servers/server_url.hpp"

namespace tickring::storage {

using mysql_connection = std::unique_ptr<MYSQL, decltype(&mysql_close)>;

/// Logs in with the client library's own options, of which SOCI offers too few to check a certificate's host
/// name. A `read_timeout` of zero is none. Throws `store_error`.
mysql_connection connect_to_mysql(const server_url& url, std::chrono::seconds read_timeout);

}  // namespace tickring::storage
