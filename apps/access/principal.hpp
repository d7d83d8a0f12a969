#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "messages/job.hpp"

namespace tickring::access {

/// Each role may do all that the ones before it may. The values are stored.
enum class role { viewer, operate, editor };
constexpr std::array<std::string_view, 3> names_of(role /*tag*/) {
  return {"viewer", "operator", "editor"};
}

/// Who is asking, and what they may do. The default may do nothing.
struct principal {
  std::int64_t user = 0;  ///< 0 for the server itself.
  std::string name;
  bool admin = false;
  bool run_code = false;  ///< May define shell, script and HTTP jobs, in the groups that they edit.
  std::map<group_id, role> roles;
  std::int64_t credential = 0;  ///< The token or login that they showed.
  std::string via;              ///< That credential, in words for the audit log.

  bool has(role needed, group_id group) const {
    const auto held = roles.find(group);
    return admin || (held != roles.end() && held->second >= needed);
  }

  bool may_run_code() const {
    return admin || run_code;
  }
};

/// The server, acting on its own settings. `via` says which, such as `--jobs`.
inline principal server_principal(std::string via) {
  return {.name = "(server)", .admin = true, .via = std::move(via)};
}

}  // namespace tickring::access
