#include "apps/server/node_identity.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <fstream>

#include "actors/process/lasting_name.hpp"

namespace tickring {
namespace {

std::string first_line_of(const std::filesystem::path& file) {
  std::string line;
  std::ifstream stream(file);
  std::getline(stream, line);
  return line;
}

}  // namespace

void identify_node(scheduler_settings& settings, const std::filesystem::path& data_dir) {
  // A copy of the folder, or of the whole machine, differs in one of these.
  struct stat folder{};
  stat(data_dir.c_str(), &folder);
  settings.folder_identity =
      fmt::format("{}:{}:{}", first_line_of("/proc/sys/kernel/random/boot_id"), folder.st_dev, folder.st_ino);

  if (settings.node_name.empty()) {
    settings.node_name = lasting_name(data_dir / "node-name");
  }
}

}  // namespace tickring
