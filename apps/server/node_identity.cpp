#include "apps/server/node_identity.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <random>

namespace tickring {
namespace {

std::string first_line_of(const std::filesystem::path& file) {
  std::string line;
  std::ifstream stream(file);
  std::getline(stream, line);
  return line;
}

/// The suffix tells apart nodes that share a host.
std::string make_node_name() {
  std::array<char, 65> host{};
  gethostname(host.data(), host.size() - 1);
  return fmt::format("{}-{:04x}", host.data(), std::random_device()() & 0xffffU);
}

}  // namespace

void identify_node(scheduler_settings& settings, const std::filesystem::path& data_dir) {
  // A copy of the folder, or of the whole machine, differs in one of these.
  struct stat folder{};
  stat(data_dir.c_str(), &folder);
  settings.folder_identity =
      fmt::format("{}:{}:{}", first_line_of("/proc/sys/kernel/random/boot_id"), folder.st_dev, folder.st_ino);

  const auto name_file = data_dir / "node-name";
  if (settings.node_name.empty()) {
    settings.node_name = first_line_of(name_file);
  }
  if (settings.node_name.empty()) {
    settings.node_name = make_node_name();
    std::ofstream(name_file) << settings.node_name << '\n';
  }
}

}  // namespace tickring
