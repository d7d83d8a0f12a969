#pragma once

#include <filesystem>
#include <string>

namespace tickring {

/// The name that `file` holds. The first call makes one from the host's name, and writes it there.
std::string lasting_name(const std::filesystem::path& file);

}  // namespace tickring
