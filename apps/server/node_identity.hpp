#pragma once

#include <filesystem>

#include "messages/model/settings.hpp"

namespace tickring {

/// Fills in the folder's identity and, unless a setting gave one, the name that the folder keeps for its
/// node.
void identify_node(scheduler_settings& settings, const std::filesystem::path& data_dir);

}  // namespace tickring
