#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tickring {

// How a command finds its user's own server, with no set-up.

struct local_server {
  std::filesystem::path data_dir;
  std::string url;
  std::filesystem::path certificate;  ///< What it serves HTTPS with; empty for HTTP.
};

/// Makes a server findable while this object lasts. The caller holds the data folder.
class server_announcement {
public:
  explicit server_announcement(local_server server);
  server_announcement(const server_announcement&) = delete;
  server_announcement& operator=(const server_announcement&) = delete;
  ~server_announcement();

private:
  local_server server_;
};

/// Removes what a server that was killed has left. The caller holds the data folder.
void withdraw_announcement(const std::filesystem::path& data_dir);

/// The server that is running on a data folder, if any.
std::optional<local_server> server_on(const std::filesystem::path& data_dir);

/// The servers that this user is running. One on the default data folder comes first.
std::vector<local_server> running_servers();

}  // namespace tickring
