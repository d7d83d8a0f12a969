#include "storage/servers/servers.hpp"

#include "storage/servers/server_database.hpp"

namespace tickring::storage {

bool is_server_url(std::string_view url) {
  return server_kind_of(url).has_value();
}

std::unique_ptr<server_database> open_server(const server_url& url) {
  return url.kind == server_kind::postgresql ? open_postgresql(url) : open_mysql(url);
}

database_opener server_opener(std::string_view url) {
  return [parts = parse_server_url(url)] {
    return open_server(parts);
  };
}

std::string describe_server(std::string_view url) {
  return parse_server_url(url).description();
}

}  // namespace tickring::storage
