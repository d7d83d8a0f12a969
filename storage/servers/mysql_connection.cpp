#include "storage/servers/mysql_connection.hpp"

#include "storage/database.hpp"

namespace tickring::storage {

mysql_connection connect_to_mysql(const server_url& url, std::chrono::seconds read_timeout) {
  const auto option = [&url](const char* name) {
    const auto found = url.options.find(name);
    return found == url.options.end() ? nullptr : found->second.c_str();
  };
  const auto number = [&option](const char* name) {
    return static_cast<unsigned>(option(name) == nullptr ? 0 : std::stoi(option(name)));
  };
  mysql_connection owner(mysql_init(nullptr), mysql_close);
  auto* connection = owner.get();
  const auto connect_seconds = number("connect_timeout");
  const auto read_seconds = static_cast<unsigned>(read_timeout.count());
  const unsigned send_files = 0;
  mysql_options(connection, MYSQL_OPT_CONNECT_TIMEOUT, &connect_seconds);
  mysql_options(connection, MYSQL_OPT_READ_TIMEOUT, &read_seconds);
  mysql_options(connection, MYSQL_OPT_LOCAL_INFILE, &send_files);
  mysql_options(connection, MYSQL_SET_CHARSET_NAME, "utf8mb4");
  const bool uses_tls = option("sslca") != nullptr;
  if (uses_tls) {
    const my_bool checks_host_name = url.checks_host_name ? 1 : 0;
    mysql_ssl_set(connection, option("sslkey"), option("sslcert"), option("sslca"), nullptr, nullptr);
    mysql_options(connection, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &checks_host_name);
  }
  // The flags are those that SOCI's statements expect.
  if (mysql_real_connect(connection, option("host"), option("user"), option("password"), option("dbname"),
                         number("port"), option("unix_socket"),
                         CLIENT_FOUND_ROWS | CLIENT_MULTI_RESULTS) == nullptr) {
    throw store_error(mysql_error(connection));
  }
  if (uses_tls && mysql_get_ssl_cipher(connection) == nullptr) {
    throw store_error("ssl-ca is set, but the server does not offer TLS");
  }
  return owner;
}

}  // namespace tickring::storage
