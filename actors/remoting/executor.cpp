#include <semaphore.h>
#include <spdlog/spdlog.h>

#include <atomic>
#include <csignal>
#include <tickring/executor.hpp>

#include "actors/process/folder_lock.hpp"
#include "actors/process/lasting_name.hpp"
#include "actors/remoting/handler_job.hpp"
#include "actors/remoting/remote_executor.hpp"
#include "messages/document/checks.hpp"
#include "messages/text/input_error.hpp"
#include "messages/time/time_text.hpp"

namespace tickring {
namespace {

constexpr duration between_looks_at_drain{10};
/// A process that is asked to end gets 5 s before it is killed.
constexpr duration ending_runs_may_take{6000};
constexpr duration last_results_may_take{3000};

/// At 50,000 runs a second, ids are remembered for at least a quarter of a minute.
constexpr std::size_t executor_journal_bytes = 64'000'000;

std::atomic<executor*> stopped_by_signals = nullptr;

/// While it lasts, SIGTERM and SIGINT stop the executor.
class signal_hookup {
public:
  explicit signal_hookup(executor& target) {
    stopped_by_signals = &target;
    struct sigaction action{};
    action.sa_handler = [](int /*number*/) {
      stopped_by_signals.load()->stop();
    };
    action.sa_flags = SA_RESTART;
    sigaction(SIGTERM, &action, &before_term_);
    sigaction(SIGINT, &action, &before_interrupt_);
  }
  signal_hookup(const signal_hookup&) = delete;
  signal_hookup& operator=(const signal_hookup&) = delete;

  ~signal_hookup() {
    sigaction(SIGTERM, &before_term_, nullptr);
    sigaction(SIGINT, &before_interrupt_, nullptr);
  }

private:
  struct sigaction before_term_{};
  struct sigaction before_interrupt_{};
};

std::set<std::string> checked_servers(const executor_options& options) {
  try {
    check_group({.name = options.group});
  } catch (const input_error& error) {
    throw input_error(fmt::format("group: {}", error.what()));
  }
  if (options.servers.empty() || options.cluster_certs.empty() || options.data_dir.empty() ||
      options.max_runs == 0) {
    throw input_error(
        "an executor needs a server, the cluster's certificates, a data folder and room for a run");
  }
  std::set<std::string> servers;
  for (const auto& server : options.servers) {
    servers.insert(remoting::host_port::parse(server).text());
  }
  return servers;
}

}  // namespace

struct executor::parts {
  executor_options options;
  builtin::repertoire skills;
  sem_t stops{};

  /// Returns early at the next call of `stop`.
  void wait_until(const std::function<bool()>& is_done, duration patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!is_done() && std::chrono::steady_clock::now() < deadline && sem_trywait(&stops) != 0) {
      std::this_thread::sleep_for(between_looks_at_drain);
    }
  }

  void drain(remoting::remote_executor& member, builtin::builtin_executor& runner) {
    spdlog::info("Stopping: open runs get {} to finish. A second signal ends them",
                 format_duration(options.grace_period));
    member.leave();
    const auto is_idle = [&runner] {
      return !runner.has_open_runs();
    };
    wait_until(is_idle, options.grace_period);
    runner.end_all("the executor was stopped before it ended");
    wait_until(is_idle, ending_runs_may_take);
    wait_until([&] { return !runner.has_uncommitted_runs() && !member.is_leaving(); }, last_results_may_take);
    if (runner.has_uncommitted_runs()) {
      spdlog::warn("Some results could not be delivered. They are kept for the next start");
    }
  }
};

executor::executor(executor_options options) : parts_(std::make_unique<parts>()) {
  parts_->skills = {
      .host = "executor", .commands = options.run_commands, .journal_bytes = executor_journal_bytes};
  parts_->options = std::move(options);
  sem_init(&parts_->stops, 0, 0);
}

executor::~executor() {
  sem_destroy(&parts_->stops);
}

void executor::add_handler(const std::string& name, handler work) {
  if (!parts_->skills.handlers.emplace(name, std::bind_front(remoting::run_handler_job, std::move(work)))
           .second) {
    throw std::invalid_argument(fmt::format("there is already a handler named '{}'", name));
  }
}

void executor::run() {
  const auto& options = parts_->options;
  auto servers = checked_servers(options);
  // Before any thread starts, so that spdlog sets itself up where a user's ThreadSanitizer can follow it.
  spdlog::debug("Starting as an executor of the group {}", options.group);
  auto line = remoting::make_tls_carrier({options.cluster_certs});
  const auto claim = lock_folder(options.data_dir);
  builtin::builtin_executor runner({options.data_dir / "spool", options.ca_file, options.max_runs},
                                   parts_->skills);
  // It ends before the runner, which waits for its handlers: a further signal then ends a stuck process.
  std::optional<signal_hookup> signals;
  if (options.stop_on_signals) {
    signals.emplace(*this);
  }
  const system_time clock;
  remoting::remote_executor member(
      std::move(line), {options.group, lasting_name(options.data_dir / "executor-name"), std::move(servers)},
      runner, clock);
  while (sem_wait(&parts_->stops) != 0) {
  }
  parts_->drain(member, runner);
}

void executor::stop() {
  sem_post(&parts_->stops);
}

}  // namespace tickring
