#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <map>
#include "actors/node/node.hpp"
#include "actors/telemetry/meters.hpp"
#include "actors/upkeep_setup.hpp"
#include "tests/harness/surroundings.hpp"

namespace tickring::harness {

class node_process;

/// One server: the real actors, on an actor system of their own that runs a message at a time.
class test_node {
public:
  test_node(surroundings& world, scheduler_settings first_settings, std::optional<upkeep_setup> first_upkeep);
  ~test_node();

  scheduler_settings settings;         ///< For its next start.
  std::optional<upkeep_setup> upkeep;  ///< For its next start too.
  store_faults store;
  /// How long an actor in this role is busy with each message. It takes the next only after that.
  std::map<role, time_span> handler_takes;
  bool cut_from_peers = false;
  time_span clock_skew{};  ///< How far its wall clock is ahead of the testbed's.

  /// Its built-in executor, which dies with it.
  scripted_executor& builtin() {
    return builtin_;
  }

  /// Does nothing if it is up.
  void start();
  /// `kill -9`, between any two messages.
  void crash();
  /// `SIGTERM`: it drains as time passes, and is then down.
  void stop();
  /// A second signal.
  void halt();
  /// `SIGSTOP` and `SIGCONT`.
  void freeze();
  void thaw();

  /// Ends one actor abnormally, as an exception would.
  void kill(role actor);
  /// The actors in this role take no message for a while.
  void stall(role actor, time_span how_long);

  bool is_up() const;
  /// Up and not frozen.
  bool is_awake() const;
  node_status status() const;
  node_meters meters() const;
  roster_ptr executors() const;

  // As on `tickring::node`. If it is down, or dies first, there is no answer.

  void poke();
  void await_changes(stored_changes changes, std::function<void(bool in_force)> on_done);
  void peer_changed(store_change about);
  void register_executor(registration heartbeat);
  void report_results(std::optional<std::string> token, std::vector<run_result> results,
                      std::function<void(node::result_outcome)> on_done);

  // -- For the testbed

  /// Lets one actor take one message, if any can.
  bool deliver_one();
  /// When a timer or a stall next ends; `steady_time::max()` if none will.
  steady_time next_wake() const;

private:
  node_process& process() const {
    return *processes_.back();
  }

  surroundings& world_;
  std::size_t index_;
  scripted_executor builtin_;
  /// Those that have ended are kept, since triggers under way and logged messages refer to them.
  std::vector<std::unique_ptr<node_process>> processes_;
};

}  // namespace tickring::harness
