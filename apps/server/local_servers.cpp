#include "apps/server/local_servers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include "apps/server/data_folder.hpp"
#include "apps/server/settings.hpp"

namespace tickring {
namespace {

constexpr std::string_view url_file = "url";
constexpr std::string_view certificate_link = "served-certificate";

/// Holds a link to the data folder of each running server.
std::filesystem::path server_links() {
  const std::filesystem::path base =
      variable_value("XDG_STATE_HOME").value_or(home_folder() / ".local/state");
  return base / "tickring/servers";
}

std::filesystem::path link_to(const std::filesystem::path& data_dir) {
  return server_links() / fmt::format("{:016x}", std::filesystem::hash_value(data_dir));
}

}  // namespace

// All this is a convenience: a server with a read-only home or a full disk must still start.
server_announcement::server_announcement(local_server server) : server_(std::move(server)) {
  std::error_code ignored;
  if (!server_.certificate.empty()) {
    create_symlink(absolute(server_.certificate, ignored), server_.data_dir / certificate_link, ignored);
  }
  std::ofstream(server_.data_dir / url_file) << server_.url << '\n';
  create_directories(server_links(), ignored);
  for (const auto& link : std::filesystem::directory_iterator(server_links(), ignored)) {
    if (!is_folder_locked(link)) {
      remove(link, ignored);
    }
  }
  create_directory_symlink(server_.data_dir, link_to(server_.data_dir), ignored);
}

server_announcement::~server_announcement() {
  withdraw_announcement(server_.data_dir);
}

void withdraw_announcement(const std::filesystem::path& data_dir) {
  std::error_code ignored;
  remove(data_dir / url_file, ignored);
  remove(data_dir / certificate_link, ignored);
  remove(link_to(data_dir), ignored);
}

std::optional<local_server> server_on(const std::filesystem::path& data_dir) {
  // A dead server's port may be someone else's by now, and must not be sent the token.
  local_server server{.data_dir = data_dir};
  if (!is_folder_locked(data_dir) || !std::getline(std::ifstream(data_dir / url_file), server.url)) {
    return std::nullopt;
  }
  std::error_code no_link;
  server.certificate = read_symlink(data_dir / certificate_link, no_link);
  return server;
}

std::vector<local_server> running_servers() {
  std::vector<local_server> servers;
  const auto add = [&servers](const std::filesystem::path& data_dir) {
    auto server = server_on(data_dir);
    if (server && std::ranges::find(servers, server->url, &local_server::url) == servers.end()) {
      servers.push_back(*std::move(server));
    }
  };
  add(default_data_dir());
  std::error_code ignored;
  for (const auto& link : std::filesystem::directory_iterator(server_links(), ignored)) {
    add(read_symlink(link, ignored));
  }
  return servers;
}

}  // namespace tickring
