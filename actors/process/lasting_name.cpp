#include "actors/process/lasting_name.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <random>

namespace tickring {

std::string lasting_name(const std::filesystem::path& file) {
  std::string name;
  if (std::ifstream(file) >> name) {
    return name;
  }
  std::array<char, 65> host{};
  gethostname(host.data(), host.size() - 1);
  // The suffix tells apart those that share a host.
  name = fmt::format("{}-{:04x}", host.data(), std::random_device()() & 0xffffU);
  std::ofstream(file) << name << '\n';
  return name;
}

}  // namespace tickring
