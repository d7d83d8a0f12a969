#include "actors/executors/builtin/process_job.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "actors/executors/builtin/job_environment.hpp"
#include "messages/text/input_error.hpp"

namespace tickring::builtin {
namespace {

/// From TERM to KILL.
constexpr std::chrono::seconds stop_grace{2};

/// How long output is still read once the command has exited, if something in the background holds the pipe.
constexpr duration output_grace{500};

struct interpreter {
  std::string program;
  std::string_view extension;
};

interpreter interpreter_of(script_language language) {
  switch (language) {
    case script_language::shell:
      return {"bash", "sh"};
    case script_language::python:
      return {"python3", "py"};
    case script_language::node:
      return {"node", "js"};
    default:
      throw input_error(fmt::format("Tickring's executors do not run {} scripts", name_of(language)));
  }
}

/// A script on disk, for as long as it runs.
class script_file {
public:
  script_file(std::filesystem::path path, const script_action& script) : path_(std::move(path)) {
    auto source = script.source;
    if (script.language == script_language::shell) {
      std::erase(source, '\r');
    }
    constexpr const char* failure = "cannot write the script to the data folder";
    const descriptor file(::open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), failure);
    if (!file.write(source)) {
      throw std::runtime_error(failure);
    }
  }
  script_file(const script_file&) = delete;
  script_file& operator=(const script_file&) = delete;

  ~script_file() {
    ::unlink(path_.c_str());
  }

  std::string path() const {
    return path_;
  }

private:
  std::filesystem::path path_;
};

/// A file in memory, so that a command which never reads its input blocks nobody.
descriptor input_of(std::string_view text) {
  descriptor file(memfd_create("input", MFD_CLOEXEC), "cannot prepare the command's input");
  if (!file.write(text) || lseek(file.number(), 0, SEEK_SET) != 0) {
    throw std::runtime_error("cannot prepare the command's input");
  }
  return file;
}

/// As in cron, a job starts in its home folder, if it has one.
command_line command_with(std::vector<std::string> arguments, const text_map& variables) {
  command_line command{.arguments = std::move(arguments)};
  for (const auto& [name, value] : variables) {
    command.environment.push_back(fmt::format("{}={}", name, value));
  }
  const auto home = variables.find("HOME");
  if (home != variables.end() && ::access((home->second + "/").c_str(), X_OK) == 0) {
    command.folder = home->second;
  }
  return command;
}

/// A started command, until it has ended and been reaped.
class running_process {
public:
  running_process(active_run& run, process_groups& groups, const command_line& command,
                  std::string_view input)
      : run_(run), groups_(groups) {
    auto ends = make_pipe();
    leader_ = groups.start(command, input_of(input), ends.write);
    output_ = std::move(ends.read);
  }
  running_process(const running_process&) = delete;
  running_process& operator=(const running_process&) = delete;

  ~running_process() {
    if (!reaped_) {
      signal_group(SIGKILL);
      reap();
    }
  }

  verdict wait() {
    exit_signal_ =
        descriptor(static_cast<int>(syscall(SYS_pidfd_open, leader_, 0)), "cannot watch the process");
    auto ended_by_us = watch_until_exit();
    if (!ended_by_us) {
      drain_for(output_grace);
      return verdict_of(reap());
    }
    signal_group(SIGTERM);
    signal_group(SIGCONT);
    drain_for(stop_grace);
    signal_group(SIGKILL);
    reap();
    if (ended_by_us->kind == result_kind::timed_out) {
      ended_by_us->message = run_.with_last_line(ended_by_us->message);
    }
    return *ended_by_us;
  }

private:
  /// Returns early, with a verdict, if the run must be ended.
  std::optional<verdict> watch_until_exit() {
    const auto& timeout = run_.what().job->spec.timeout;
    const auto deadline = timeout ? std::chrono::steady_clock::now() + *timeout : steady_time::max();
    while (exit_signal_.number() >= 0) {
      if (const auto request = run_.stop_requested()) {
        return verdict{result_kind::failed, request->reason};
      }
      if (!take_events(deadline)) {
        return timed_out_after(*timeout);
      }
    }
    return std::nullopt;
  }

  void drain_for(duration patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (exit_signal_.number() >= 0 || output_.number() >= 0) {
      if (run_.stop_requested().value_or(stop_request{}).at_once || !take_events(deadline)) {
        return;
      }
    }
  }

  /// Waits for output, the leader's exit or a stop request. False if the deadline has passed.
  bool take_events(steady_time deadline) {
    const auto left = std::chrono::ceil<duration>(deadline - std::chrono::steady_clock::now());
    if (left <= duration::zero()) {
      return false;
    }
    std::array<pollfd, 3> watched{
        {{output_.number(), POLLIN, 0}, {exit_signal_.number(), POLLIN, 0}, {run_.stop_signal(), POLLIN, 0}}};
    // The kernel lets a wait overrun by a thousandth, so a long one is taken in parts.
    poll(watched.data(), watched.size(), static_cast<int>(std::min(left, duration{10'000}).count()));
    if (watched[0].revents != 0) {
      read_output();
    }
    if (watched[1].revents != 0) {
      exit_signal_ = {};
    }
    return true;
  }

  void read_output() {
    std::array<char, 64 * 1024> bytes;
    const auto count = ::read(output_.number(), bytes.data(), bytes.size());
    if (count > 0) {
      run_.add_output({bytes.data(), static_cast<std::size_t>(count)});
    } else {
      output_ = {};
    }
  }

  /// Until the leader is reaped, its number cannot be another group's.
  void signal_group(int signal) const {
    ::kill(-leader_, signal);
  }

  std::optional<int> reap() {
    int status = 0;
    const bool known = waitpid(leader_, &status, 0) == leader_;
    reaped_ = true;
    groups_.leader_ended(leader_);
    return known ? std::optional(status) : std::nullopt;
  }

  verdict verdict_of(std::optional<int> status) {
    if (status == 0) {
      return {};
    }
    std::string cause = "the exit code is not known";
    if (status && WIFSIGNALED(*status)) {
      cause = fmt::format("ended by signal {} ({})", WTERMSIG(*status), strsignal(WTERMSIG(*status)));
    } else if (status) {
      cause = fmt::format("exit code {}", WEXITSTATUS(*status));
    }
    return {result_kind::failed, run_.with_last_line(cause)};
  }

  active_run& run_;
  process_groups& groups_;
  pid_t leader_ = 0;
  bool reaped_ = false;
  descriptor output_;       ///< Closed at the end of the output.
  descriptor exit_signal_;  ///< Closed once the leader has exited.
};

}  // namespace

verdict run_process_job(active_run& run, const spool& memory, process_groups& groups) {
  const auto& what = run.what();
  auto variables = job_environment(what, run.secrets());
  if (const auto* shell = std::get_if<shell_action>(&what.job->spec.action)) {
    const auto program = variables.emplace("SHELL", "/bin/sh").first->second;
    return running_process(run, groups, command_with({program, "-c", shell->command}, variables),
                           shell->input)
        .wait();
  }
  const auto& script = std::get<script_action>(what.job->spec.action);
  const auto [program, extension] = interpreter_of(script.language);
  const script_file file(memory.script_path(what.id, extension), script);
  // Python holds back what it prints into a pipe, which would leave the live log empty.
  variables.emplace("PYTHONUNBUFFERED", "1");
  const auto command = command_with({program, file.path(), variables.at("TICKRING_PARAM"),
                                     std::to_string(what.shard), std::to_string(what.shards)},
                                    variables);
  return running_process(run, groups, command, {}).wait();
}

}  // namespace tickring::builtin
