#include "apps/commands/server_address.hpp"

#include <fmt/core.h>

#include <fstream>

#include "apps/access/bootstrap.hpp"
#include "apps/server/data_folder.hpp"
#include "apps/server/local_servers.hpp"
#include "apps/server/setting_values.hpp"
#include "apps/server/settings.hpp"
#include "messages/document/text_file.hpp"
#include "messages/text/input_error.hpp"

namespace tickring::commands {
namespace {

std::string tidy_url(std::string url) {
  if (url.find("://") == std::string::npos) {
    url.insert(0, "http://");
  }
  url.erase(url.find_last_not_of("/ ") + 1);
  if (url.ends_with("/api/v1")) {
    url.erase(url.rfind("/api/v1"));
  }
  return url;
}

std::optional<local_server> local_server_at(const std::string& url,
                                            const std::vector<local_server>& servers) {
  constexpr std::string_view by_name = "://localhost:";
  auto numeric = url;
  if (const auto place = numeric.find(by_name); place != std::string::npos) {
    numeric.replace(place, by_name.size(), "://127.0.0.1:");
  }
  for (const auto& each : servers) {
    if (each.url == url || each.url == numeric) {
      return each;
    }
  }
  return std::nullopt;
}

local_server only_server(const std::vector<local_server>& servers) {
  if (servers.size() == 1 || servers.front().data_dir == default_data_dir()) {
    return servers.front();
  }
  std::string choices;
  for (const auto& each : servers) {
    choices += fmt::format("\n  --data-dir {}   ({})", each.data_dir.string(), each.url);
  }
  throw input_error("you are running several servers; say which, with one of:" + choices);
}

std::optional<std::string> admin_token_of(const local_server& server) {
  const auto file = server.data_dir / access::admin_token_file;
  return std::ifstream(file) ? read_secret_line(file) : variable_value("TICKRING_ADMIN_TOKEN");
}

std::vector<local_server> candidates(const std::optional<std::string>& data_dir) {
  if (!data_dir) {
    return running_servers();
  }
  const auto server = server_on(*data_dir);
  return server ? std::vector{*server} : std::vector<local_server>{};
}

}  // namespace

std::optional<std::string> flag_or_variable(const arguments& typed, const std::string& name) {
  return typed.has(name) ? typed.find(name) : variable_value(setting{.name = name}.variable());
}

std::vector<parameter> with_server_flags(std::vector<parameter> own) {
  own.insert(own.end(), {json_flag,
                         {"--url", "URL", "The server; TICKRING_URL, or else your own on this machine"},
                         {"--token", "TOKEN", "An API token; TICKRING_TOKEN, or else your own server's"},
                         {"--data-dir", "DIR", "Picks your own server by its data folder"},
                         {"--ca-file", "FILE", "The authorities to trust for HTTPS; TICKRING_CA_FILE"}});
  return own;
}

server_address find_server(const arguments& typed) {
  const auto data_dir = flag_or_variable(typed, "data-dir");
  const auto url = typed.has("data-dir") ? typed.find("url") : flag_or_variable(typed, "url");
  auto token = flag_or_variable(typed, "token");
  const auto servers = candidates(data_dir);

  std::optional<local_server> local;
  if (url) {
    local = local_server_at(tidy_url(*url), servers);
  } else if (!servers.empty()) {
    local = only_server(servers);
  } else if (token && !data_dir) {
    return {.url = "http://127.0.0.1:8080", .token = read_token(*token)};
  } else {
    throw command_error(
        exit_unreachable,
        fmt::format("no server {}. Start one with `tickring serve`, or name one with --url and "
                    "--token, or with TICKRING_URL and TICKRING_TOKEN. For the packaged service, put "
                    "`sudo -u tickring` before this command",
                    data_dir ? "is running on " + *data_dir : "of yours is running here"));
  }
  if (local && !token) {
    token = admin_token_of(*local);
  }
  if (!token) {
    throw input_error("an API token is needed: set TICKRING_TOKEN, or pass --token");
  }
  if (local) {
    return {local->url, read_token(*token), local->certificate, true};
  }
  return {tidy_url(*url), read_token(*token), flag_or_variable(typed, "ca-file").value_or("")};
}

}  // namespace tickring::commands
