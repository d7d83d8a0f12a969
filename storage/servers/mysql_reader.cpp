#include "storage/servers/mysql_reader.hpp"

#include <fmt/core.h>
#include <mysql.h>

#include <boost/json/value.hpp>

#include "messages/text/input_error.hpp"
#include "messages/text/text.hpp"
#include "messages/text/words.hpp"
#include "storage/database.hpp"
#include "storage/servers/mysql_connection.hpp"

namespace tickring::storage {

mysql_reader::mysql_reader(std::string_view url)
    : connection_(nullptr, [](void* open) { mysql_close(static_cast<MYSQL*>(open)); }) {
  if (server_kind_of(url) != server_kind::mysql) {
    throw input_error("the database URL must start with mysql://");
  }
  const auto parts = parse_server_url(url);
  description_ = parts.description();
  try {
    connection_.reset(connect_to_mysql(parts, parts.read_timeout).release());
  } catch (const store_error& error) {
    throw store_error(fmt::format("cannot connect to {}: {}", description_, error.what()));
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
