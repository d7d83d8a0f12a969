#include "apps/commands/command.hpp"

#include <fmt/core.h>

#include "apps/server/setting_values.hpp"
#include "messages/text/input_error.hpp"

namespace tickring::commands {

bool arguments::has(const std::string& name) const {
  return given.contains(name);
}

bool arguments::is_on(const std::string& name) const {
  return has(name) && read_switch(text(name));
}

std::optional<std::string> arguments::find(const std::string& name) const {
  return has(name) ? std::optional(text(name)) : std::nullopt;
}

const std::string& arguments::text(const std::string& name) const {
  return given.at(name).back();
}

std::vector<std::string> arguments::list(const std::string& name) const {
  return has(name) ? given.at(name) : std::vector<std::string>{};
}

std::int64_t arguments::count(const std::string& name, std::int64_t fallback, std::int64_t least,
                              std::int64_t most) const {
  try {
    return has(name) ? read_count(text(name), least, most) : fallback;
  } catch (const input_error& error) {
    throw input_error(fmt::format("{}: {}", name, error.what()));
  }
}

}  // namespace tickring::commands
