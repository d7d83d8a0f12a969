#pragma once

#include <optional>
#include <string_view>

#include "apps/access/principal.hpp"
#include "storage/database.hpp"

namespace tickring::access {

// Each asks the store, so a revocation or a change of roles holds from the next request on.

/// The owner of an API token that has not expired.
std::optional<principal> authenticate_token(storage::database& db, std::string_view token, instant now);

/// Likewise for the secret of a login.
std::optional<principal> authenticate_login(storage::database& db, std::string_view secret, instant now);

}  // namespace tickring::access
