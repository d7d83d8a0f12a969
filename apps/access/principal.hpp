#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "messages/model/rights.hpp"

namespace tickring::access {

/// Who is asking, and what they may do. The default may do nothing.
struct principal {
  user_id user = 0;  ///< 0 for the server itself.
  std::string name;
  user_rights rights;
  std::int64_t credential = 0;  ///< The token or login that they showed.
  std::string via;              ///< That credential, in words for the audit log.
};

/// The server, acting on its own settings. `via` says which, such as `--jobs`.
inline principal server_principal(std::string via) {
  return {.name = "(server)", .rights = {.admin = true}, .via = std::move(via)};
}

}  // namespace tickring::access
