#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "actors/peers/peer_network.hpp"
#include "actors/remoting/carrier.hpp"
#include "actors/remoting/executor_channel.hpp"

namespace tickring::remoting {

/// What other members may ask of a node. None of these may block.
struct node_calls {
  std::function<void(store_change)> peer_changed;
  result_sink report_results;
  /// Says nothing if the store cannot be written just now. An empty refusal means that it is in force.
  std::function<void(registration, std::function<void(std::string refusal)>)> register_executor;
  std::function<void(executor_question, executor_link::answer_handler)> ask_builtin;
};

/// A node's remoting: the way to its peers and to our own executors. Any thread may call it.
class node_remoting final : public peer_network, public executor_connector, private session_listener {
public:
  /// `clock` must outlive this, which must outlive its links and the replies to its calls.
  node_remoting(std::unique_ptr<carrier> line, const std::string& name, const time_source& clock);

  /// Members get no service while there is no node. Once this returns, the previous one is not called again.
  void serve(std::optional<node_calls> node);

  carrier& line() {
    return *line_;
  }

  std::string address() const override;
  void set_peers(std::vector<node_record> peers) override;
  void announce(store_change about) override;
  bool refuses_connections(const std::string& address) override;
  void ask_builtin(const std::string& node_name, const executor_question& question,
                   executor_link::answer_handler on_answer) override;

  std::unique_ptr<executor_link> connect(group_ptr group, const std::string& address, trigger_path path,
                                         delivery_handler on_delivery) override;

private:
  class link;
  using channel_ptr = std::shared_ptr<executor_channel>;

  struct peer {
    std::string name;
    open_questions questions;

    peer(std::string its_name, switchboard& connections)
        : name(std::move(its_name)), questions(connections) {}
  };

  void opened(session_id session, const std::string& name, bool dialled) override;
  void received(session_id session, wire::message message) override;
  void closed(session_id session) override;
  void woken() override;
  void tick() override;

  channel_ptr channel_to(const std::string& group, const std::string& address);
  void enrol(session_id session, const wire::presence& executor);
  void take_results(session_id session, wire::results batch);
  void pass_to_node(session_id session, const wire::message& message);

  std::unique_ptr<carrier> line_;
  const time_source& clock_;
  std::atomic<std::uint32_t> unsent_changes_ = 0;

  /// Recursive, since a handler that is called under it may call back.
  std::recursive_mutex mutex_;
  std::optional<node_calls> node_;
  wire::other_nodes other_nodes_;
  std::map<session_id, peer> peers_;  ///< The sessions that this node dialled.
  std::map<session_id, channel_ptr> executors_;
  std::map<std::pair<std::string, std::string>, channel_ptr> channels_;  ///< By group and address.

  switchboard switchboard_;  ///< Last, so that its calls end before the rest goes.
};

}  // namespace tickring::remoting
