#include "storage/servers/mysql_reader.hpp"

#include <fmt/core.h>
#include <mysql.h>

#include <boost/json/value.hpp>

#include "messages/input_error.hpp"
#include "messages/schedule/words.hpp"
#include "messages/text.hpp"
#include "storage/database.hpp"
#include "storage/servers/server_url.hpp"

namespace tickring::storage {

mysql_reader::mysql_reader(std::string_view url)
    : connection_(mysql_init(nullptr), [](void* open) { mysql_close(static_cast<MYSQL*>(open)); }) {
  if (server_kind_of(url) != server_kind::mysql) {
    throw input_error("the database URL must start with mysql://");
  }
  const auto parts = parse_server_url(url);
  description_ = parts.description();
  const auto option = [&parts](const char* name) {
    const auto found = parts.options.find(name);
    return found == parts.options.end() ? nullptr : found->second.c_str();
  };
  const auto number = [&option](const char* name) {
    return static_cast<unsigned>(option(name) == nullptr ? 0 : std::stoi(option(name)));
  };
  auto* connection = static_cast<MYSQL*>(connection_.get());
  const auto connect_timeout = number("connect_timeout");
  const auto read_timeout = static_cast<unsigned>(parts.read_timeout.count());
  const unsigned send_files = 0;
  const my_bool verify = option("sslca") != nullptr ? 1 : 0;
  mysql_options(connection, MYSQL_OPT_CONNECT_TIMEOUT, &connect_timeout);
  mysql_options(connection, MYSQL_OPT_READ_TIMEOUT, &read_timeout);
  mysql_options(connection, MYSQL_OPT_LOCAL_INFILE, &send_files);
  mysql_options(connection, MYSQL_SET_CHARSET_NAME, "utf8mb4");
  if (verify != 0) {
    mysql_ssl_set(connection, option("sslkey"), option("sslcert"), option("sslca"), nullptr, nullptr);
    mysql_options(connection, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &verify);
  }
  if (mysql_real_connect(connection, option("host"), option("user"), option("password"), option("dbname"),
                         number("port"), option("unix_socket"), 0) == nullptr) {
    throw store_error(fmt::format("cannot connect to {}: {}", description_, mysql_error(connection)));
  }
  // A server that is set to SERIALIZABLE would lock what is read.
  rows("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
}

boost::json::array mysql_reader::rows(const std::string& sql) {
  auto* connection = static_cast<MYSQL*>(connection_.get());
  const bool sent = mysql_real_query(connection, sql.data(), sql.size()) == 0;
  const std::unique_ptr<MYSQL_RES, decltype(&mysql_free_result)> result(
      sent ? mysql_store_result(connection) : nullptr, mysql_free_result);
  if (mysql_errno(connection) != 0) {
    throw store_error(fmt::format("cannot read {}: {}", description_, mysql_error(connection)));
  }
  boost::json::array found;
  if (!result) {
    return found;
  }
  std::vector<std::string> names;
  while (const auto* field = mysql_fetch_field(result.get())) {
    names.push_back(lower_case(field->name));
  }
  while (const auto* cells = mysql_fetch_row(result.get())) {
    const auto* lengths = mysql_fetch_lengths(result.get());
    auto& row = found.emplace_back(boost::json::object(names.size())).get_object();
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (cells[index] != nullptr) {
        row[names[index]] = clean_text({cells[index], lengths[index]}, lengths[index]);
      }
    }
  }
  return found;
}

}  // namespace tickring::storage
