#pragma once

#include <string>

#include "apps/commands/command.hpp"

namespace tickring::commands {

/// tickring(1), as roff.
std::string manual_page(const command& root);

}  // namespace tickring::commands
