#pragma once

#include <sys/types.h>

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "actors/process/descriptor.hpp"

namespace tickring::builtin {

struct pipe_ends {
  descriptor read;
  descriptor write;
};

/// Throws `std::system_error`.
pipe_ends make_pipe();

struct command_line {
  std::vector<std::string> arguments;  ///< The first is looked up in the environment's `PATH`.
  std::vector<std::string> environment;
  std::string folder;  ///< Empty for the server's.
};

/// Starts processes, each in a session and group of its own, that do not outlive this one however it ends.
/// A watchdog process reads the groups from a pipe, and kills them when the pipe closes.
class process_groups {
public:
  /// Returns the group's leader, which the caller must reap. Throws `std::system_error`.
  pid_t start(const command_line& command, const descriptor& input, const descriptor& output);

  /// The leader has been reaped. What it left in the background stays under watch.
  void leader_ended(pid_t group);

  /// Takes the groups that have emptied off the watch, before their numbers are used again.
  void forget_empty();

private:
  class watchdog;

  std::mutex mutex_;
  std::shared_ptr<watchdog> watchdog_;  ///< Started with the first process, and again if it is killed.
  std::vector<pid_t> led_;
  std::vector<pid_t> leaderless_;
};

}  // namespace tickring::builtin
