#include "apps/commands/manual_page.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "apps/commands/server_address.hpp"
#include "messages/text/words.hpp"

namespace tickring::commands {
namespace {

constexpr std::string_view manual_opening = R"(.TH TICKRING 1 "" "Tickring )" TICKRING_VERSION R"("
.nh
.ad l
.SH NAME
tickring \- job scheduler: a cron server, and an admin for XXL-Job's executors
.SH SYNOPSIS
.B tickring
.IR COMMAND " [" ARGUMENTS "] [" FLAGS ]
.br
.B tickring
.RI [ COMMAND ]
.B \-\-help
.br
.B tickring \-\-version
.SH DESCRIPTION
.B tickring serve
runs the scheduler, with its API and console.
Most other commands talk to a running server.
They find one that the same user runs on this machine, so for the packaged service put
.B sudo \-u tickring
before them.
From anywhere else, set
.B TICKRING_URL
and
.BR TICKRING_TOKEN .
)";

constexpr std::string_view manual_closing = R"(.SH "EXIT STATUS"
.TP
0
Done.
.TP
1
Refused or not found, or the run that was waited for did not succeed.
.TP
2
Bad usage or bad input.
.TP
3
No server answered.
.SH FILES
.TP
.I /etc/tickring/tickring.toml
The packaged service's settings.
.TP
.I /var/lib/tickring
Its store and secrets.
.TP
.I \(ti/.local/share/tickring
Those of a server that a user starts.
.SH "SEE ALSO"
The whole manual is in
.IR /usr/share/doc/tickring .
)";

/// So that nothing in it is read as a request, and what is copied from the page works in a shell.
std::string as_roff(std::string text) {
  replace_all(text, "\\", "\\e");
  replace_all(text, "-", "\\-");
  replace_all(text, "'", "\\(aq");
  replace_all(text, "`", "\\(ga");
  replace_all(text, "~", "\\(ti");
  return "\\&" + text;
}

std::string manual_entry(const parameter& each) {
  auto names = each.names;
  replace_all(names, ",", ", ");
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", as_roff(names), as_roff(each.value_name),
                     as_roff(each.help));
}

std::string manual_examples(const command& of) {
  std::string roff = ".PP\n.RS 4\n";
  for (const auto& example : of.examples) {
    roff += fmt::format("$ tickring {}\n.br\n", as_roff(example));
  }
  return roff + ".RE\n";
}

bool is_among(const parameter& wanted, const std::vector<parameter>& parameters) {
  return std::ranges::any_of(parameters, [&wanted](const parameter& each) {
    return each.names == wanted.names && each.help == wanted.help;
  });
}

std::string manual_section(const command& described, const std::string& path) {
  const auto server_flags = with_server_flags();
  const bool takes_server_flags = std::ranges::all_of(
      server_flags, [&described](const parameter& flag) { return is_among(flag, described.parameters); });
  auto title = path;
  std::string entries;
  for (const auto& each : described.parameters) {
    if (!each.is_flag()) {
      title += each.required ? " " + each.names : " [" + each.names + "]";
      title += each.repeats ? "..." : "";
    }
    if (!takes_server_flags || !is_among(each, server_flags)) {
      entries += manual_entry(each);
    }
  }
  auto roff =
      fmt::format(".SS \"{}{}\"\n{}.\n{}{}", as_roff(title), takes_server_flags ? " [SERVER FLAGS]" : "",
                  as_roff(described.summary), entries, manual_examples(described));
  for (const auto& each : described.subcommands) {
    roff += manual_section(each, path + " " + each.name);
  }
  return roff;
}

}  // namespace

std::string manual_page(const command& root) {
  auto roff = fmt::format("{}{}.SH \"SERVER FLAGS\"\n", manual_opening, manual_examples(root));
  for (const auto& each : with_server_flags()) {
    roff += manual_entry(each);
  }
  roff += ".SH COMMANDS\n";
  for (const auto& each : root.subcommands) {
    roff += manual_section(each, each.name);
  }
  return roff.append(manual_closing);
}

}  // namespace tickring::commands
