#include "messages/model/roster.hpp"

#include <algorithm>

#include "messages/text/text.hpp"

namespace tickring {

const executor_entry* roster_group::find(std::string_view address) const {
  const auto found = std::ranges::find(executors, address, &executor_entry::address);
  return found == executors.end() ? nullptr : &*found;
}

bool roster_group::accepts(std::string_view token) const {
  if (access->id == builtin_group) {
    return false;
  }
  return access->tokens.empty() ||
         std::ranges::any_of(access->tokens, [token](const auto& own) { return same_secret(own, token); });
}

const roster_group* roster::find(group_id id) const {
  const auto found = groups.find(id);
  return found == groups.end() ? nullptr : &found->second;
}

const roster_group* roster::find(std::string_view name) const {
  for (const auto& [id, group] : groups) {
    if (group.access->spec.name == name) {
      return &group;
    }
  }
  return nullptr;
}

}  // namespace tickring
