#pragma once

namespace tickring::commands {

/// Runs the command that the arguments name, and returns its exit code.
int run_command_line(int argc, const char* const* argv);

}  // namespace tickring::commands
