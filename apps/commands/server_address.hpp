#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "apps/commands/command.hpp"

namespace tickring::commands {

/// Which server a command talks to, and as whom.
struct server_address {
  std::string url;  ///< With no slash at the end.
  std::string token;
  std::filesystem::path ca_file;
  /// The user's own server on this machine. `ca_file` is then its very certificate, whatever name that has.
  bool is_local = false;
};

/// The flag's value, or else its `TICKRING_*` variable's.
std::optional<std::string> flag_or_variable(const arguments& typed, const std::string& name);

/// `own`, and the flags that every command that calls the server takes.
std::vector<parameter> with_server_flags(std::vector<parameter> own = {});

/// From the flags, or else the environment, or else the user's own running server.
server_address find_server(const arguments& typed);

}  // namespace tickring::commands
