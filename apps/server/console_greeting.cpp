#include "apps/server/console_greeting.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "apps/operations/login_links.hpp"

namespace tickring {

void show_way_to_console(const std::string& url, storage::database& db, const time_source& clock) {
  spdlog::info("The console is at {}/: log in as admin, with the password named above", url);
  if (isatty(STDOUT_FILENO) == 1) {
    operations::context call{.db = db, .clock = clock, .caller = access::server_principal("terminal")};
    fmt::print(
        "\nOpen this link to log in to the console. It works once, within {} minutes:\n  {}/#/login/{}\n\n",
        operations::login_link_lifetime.count(), url, operations::make_login_code(call));
  }
}

}  // namespace tickring
