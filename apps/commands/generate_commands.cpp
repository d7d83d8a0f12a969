#include <fmt/core.h>

#include "apps/commands/command.hpp"
#include "apps/commands/manual_page.hpp"
#include "apps/server/settings.hpp"

namespace tickring::commands {
namespace {

constexpr std::string_view settings_file_opening =
    R"(# The settings of `tickring serve --config FILE`, in TOML. A flag or a TICKRING_* variable beats this file.
# Each is shown with its default, or with the kind of its value in capitals. To set one, remove the # before it.
# A relative path counts from this file.
#
# The packaged service keeps its data in /var/lib/tickring unless data-dir is set.
# It takes a change at `systemctl restart tickring`.
)";

std::string sample_toml_value(const setting& each) {
  if (each.value_name.empty()) {
    return "false";
  }
  if (each.default_text.empty()) {
    return fmt::format("\"{}\"", each.value_name);
  }
  return each.value_name == "N" ? each.default_text : fmt::format("\"{}\"", each.default_text);
}

int print_settings_file(const arguments& /*typed*/) {
  fmt::print("{}", settings_file_opening);
  for (const auto& each : all_settings()) {
    fmt::print("\n# {}\n#{} = {}\n", each.help, each.name, sample_toml_value(each));
  }
  return exit_ok;
}

int print_manual_page(const arguments& /*typed*/) {
  fmt::print("{}", manual_page(root_command()));
  return exit_ok;
}

}  // namespace

std::vector<command> generate_commands() {
  return {{.name = "generate",
           .summary = "Print the manual page, or a settings file to start from",
           .examples = {"generate settings > tickring.toml"},
           .subcommands = {{.name = "man",
                            .summary = "Print the manual page, as roff",
                            .examples = {"generate man | man -l -"},
                            .run = print_manual_page},
                           {.name = "settings",
                            .summary = "Print a settings file, with every setting commented out",
                            .examples = {"generate settings > tickring.toml"},
                            .run = print_settings_file}}}};
}

}  // namespace tickring::commands
