#include "apps/commands/command_line.hpp"

int main(int argc, char** argv) {
  return tickring::commands::run_command_line(argc, argv);
}
