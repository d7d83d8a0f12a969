#include "actors/executors/builtin/process_groups.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

namespace tickring::builtin {
namespace {

/// Each line that it reads is "watch" or "forget", and a group. Shell variables serve as its set.
constexpr const char* watchdog_script = R"sh(
trap '' HUP INT QUIT TERM
set -f
while read -r verb number; do
  if [ "$verb" = watch ]; then export "group_$number=1"; else unset "group_$number"; fi
done
for word in $(set); do
  case $word in group_[0-9]*) word=${word#group_}; kill -s KILL -- "-${word%%=*}" ;; esac
done
)sh";

/// A new process reports to the watchdog itself, and holds the pipe open until it has. So there is no moment
/// at which killing the server would leave it unwatched.
constexpr const char* report_to_watchdog = R"sh(echo "watch $$" >&3 || exit; exec 3>&-; )sh";

command_line under_watch(command_line command) {
  auto& arguments = command.arguments;
  if (arguments.size() == 3 && arguments[0] == "/bin/sh" && arguments[1] == "-c") {
    // One shell does both. The command stays on its first line, which the shell's messages count from.
    arguments[2].insert(0, report_to_watchdog);
  } else {
    arguments.insert(arguments.begin(),
                     {"/bin/sh", "-c", std::string(report_to_watchdog) + R"(exec "$@")", "tickring"});
  }
  return command;
}

/// Above the numbers that a child's descriptors are given, so that handing one over overwrites no other.
constexpr int first_spare_descriptor = 4;

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (const auto& text : texts) {
    pointers.push_back(const_cast<char*>(text.c_str()));
  }
  pointers.push_back(nullptr);
  return pointers;
}

/// The child gets `inherited` as its descriptors from 0 up, no others, and default signal handling.
pid_t spawn_session(const command_line& command, const std::vector<int>& inherited) {
  std::vector<descriptor> copies;
  copies.reserve(inherited.size());
  for (const int number : inherited) {
    copies.emplace_back(fcntl(number, F_DUPFD_CLOEXEC, first_spare_descriptor), "cannot start a process");
  }
  const auto arguments = pointers_to(command.arguments);
  const auto environment = pointers_to(command.environment);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int next_number = 0;
  for (const auto& copy : copies) {
    posix_spawn_file_actions_adddup2(&actions, copy.number(), next_number++);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, next_number);
  if (!command.folder.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());
  }

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t child = 0;
  const int error =
      posix_spawn(&child, arguments[0], &actions, &attributes, arguments.data(), environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot start a process");
  }
  return child;
}

}  // namespace

pipe_ends make_pipe() {
  std::array<int, 2> ends{-1, -1};
  const int status = pipe2(ends.data(), O_CLOEXEC);
  return {{status < 0 ? status : ends[0], "cannot make a pipe"}, {ends[1], "cannot make a pipe"}};
}

class process_groups::watchdog {
public:
  watchdog() {
    auto ends = make_pipe();
    const descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC), "cannot open /dev/null");
    process_ =
        spawn_session({.arguments = {"/bin/sh", "-c", watchdog_script, "tickring-watchdog"}, .folder = "/"},
                      {ends.read.number(), nowhere.number(), nowhere.number()});
    pipe_ = std::move(ends.write);
  }
  watchdog(const watchdog&) = delete;
  watchdog& operator=(const watchdog&) = delete;

  ~watchdog() {
    pipe_ = {};
    if (is_alive()) {
      waitpid(process_, nullptr, 0);
    }
  }

  bool is_alive() {
    reaped_ = reaped_ || waitpid(process_, nullptr, WNOHANG) != 0;
    return !reaped_;
  }

  void tell(std::string_view verb, pid_t group) const {
    pipe_.write(fmt::format("{} {}\n", verb, group));
  }

  int pipe() const {
    return pipe_.number();
  }

private:
  descriptor pipe_;
  pid_t process_ = 0;
  bool reaped_ = false;
};

pid_t process_groups::start(const command_line& command, const descriptor& input, const descriptor& output) {
  std::unique_lock lock(mutex_);
  if (!watchdog_ || !watchdog_->is_alive()) {
    watchdog_ = std::make_shared<watchdog>();
    for (const auto* groups : {&led_, &leaderless_}) {
      for (const pid_t group : *groups) {
        watchdog_->tell("watch", group);
      }
    }
  }
  const auto guard = watchdog_;
  lock.unlock();

  const pid_t leader =
      spawn_session(under_watch(command), {input.number(), output.number(), output.number(), guard->pipe()});
  lock.lock();
  led_.push_back(leader);
  return leader;
}

void process_groups::leader_ended(pid_t group) {
  {
    const std::lock_guard lock(mutex_);
    std::erase(led_, group);
    leaderless_.push_back(group);
  }
  forget_empty();
}

void process_groups::forget_empty() {
  const std::lock_guard lock(mutex_);
  std::erase_if(leaderless_, [this](pid_t group) {
    const bool is_empty = ::kill(-group, 0) != 0;
    if (is_empty) {
      watchdog_->tell("forget", group);
    }
    return is_empty;
  });
}

}  // namespace tickring::builtin
