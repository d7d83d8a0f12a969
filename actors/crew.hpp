#pragma once

#include <caf/actor_system.hpp>
#include <functional>
#include <memory>
#include <vector>

#include "actors/node/node_board.hpp"
#include "actors/peers/peer_network.hpp"
#include "messages/interfaces.hpp"
#include "messages/model/settings.hpp"

namespace tickring {

struct crew;
using crew_ptr = std::shared_ptr<const crew>;

/// All that a node takes from the world outside it. The harness passes its own.
struct node_setup {
  scheduler_settings settings;
  storage::database_opener open_store;
  executor_network* network = nullptr;
  const time_source* clock = nullptr;
  peer_network* peers = nullptr;  ///< Null without remoting.
  std::shared_ptr<node_board> board = std::make_shared<node_board>();
  /// The store blocks, so it gets a thread of its own. A test scheduler could not step that.
  bool detach_store = true;
  /// Told of each new set of actors, before they start.
  std::function<void(const crew_ptr&)> on_crew;
};

/// The actors that serve one holding of the lease. If one fails they are all replaced, and the new ones
/// start from the store, as after a crash. It is filled in before any of them gets a message.
struct crew : node_setup {
  store_actor store;
  registry_actor registry;
  tracker_actor tracker;
  ring_actor ring;
  schedule_actor schedule;
  std::vector<trigger_actor> fast_pool;
  std::vector<trigger_actor> slow_pool;

  void nudge_peers(nudge about) const {
    if (peers != nullptr) {
      peers->nudge_all(about);
    }
  }
};

// Each is defined in its folder's `_actor.cpp`.

node_actor spawn_node(caf::actor_system& system, node_setup setup);
store_actor spawn_store(caf::actor_system& system, const crew_ptr& mates);
registry_actor spawn_registry(caf::actor_system& system, const crew_ptr& mates);
tracker_actor spawn_tracker(caf::actor_system& system, const crew_ptr& mates);
ring_actor spawn_ring(caf::actor_system& system, const crew_ptr& mates);
schedule_actor spawn_schedule(caf::actor_system& system, const crew_ptr& mates);
trigger_actor spawn_trigger(caf::actor_system& system, const crew_ptr& mates);
proxy_actor spawn_proxy(caf::actor_system& system, const crew_ptr& mates, const group_ptr& group,
                        const executor_entry& executor);

}  // namespace tickring
