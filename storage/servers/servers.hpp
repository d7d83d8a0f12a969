#pragma once

#include <string>
#include <string_view>

#include "storage/database.hpp"

namespace tickring::storage {

/// Whether `url` has the scheme of PostgreSQL, MySQL or MariaDB.
bool is_server_url(std::string_view url);

/// Opens connections to a database on a server. Each connects when it is first used, and again whenever
/// it has to. It does not migrate. Throws `input_error`, which never repeats the URL.
database_opener server_opener(std::string_view url);

/// Such as `PostgreSQL at db1:5432, database jobs`. It holds no password.
std::string describe_server(std::string_view url);

}  // namespace tickring::storage
