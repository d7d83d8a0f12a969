#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "messages/model/executor.hpp"

namespace tickring {

/// The addresses that a group's `discover` gives just now. It blocks, and throws `std::runtime_error`, with
/// no secret in it, if the source does not say.
std::set<std::string> look_up_members(const group_access& group, const std::filesystem::path& ca_file);

}  // namespace tickring
