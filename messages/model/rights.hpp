#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>

#include "messages/model/job.hpp"

namespace tickring {

using user_id = std::int64_t;

/// Each role may do all that the ones before it may. The values are stored.
enum class group_role { view, operate, edit };
constexpr std::array<std::string_view, 3> names_of(group_role /*tag*/) {
  return {"viewer", "operator", "editor"};
}

/// What a user may do. The default is nothing.
struct user_rights {
  bool admin = false;
  bool run_code = false;  ///< May define shell, script and HTTP jobs, in the groups that they edit.
  std::map<group_id, group_role> roles;

  bool has(group_role needed, group_id group) const {
    const auto held = roles.find(group);
    return admin || (held != roles.end() && held->second >= needed);
  }

  bool operator==(const user_rights&) const = default;
};

}  // namespace tickring
