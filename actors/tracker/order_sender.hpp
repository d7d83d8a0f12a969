#pragma once

#include <vector>

#include "actors/registry/directory.hpp"
#include "actors/shell.hpp"
#include "actors/tracker/run_ledger.hpp"

namespace tickring {

/// Turns the ledger's orders into messages from the tracker to the actors that carry them out.
class order_sender {
public:
  order_sender(tracker_actor::pointer tracker, const node_context& context, const directory& proxies)
      : tracker_(tracker), context_(context), proxies_(proxies) {}

  /// Sends all but the questions about requirements, which need a reply.
  void send(ledger_orders orders);

private:
  void send_to_pool(const std::vector<trigger_actor>& pool, std::vector<route_request> requests);
  void send_kills(executor_batch<kill_order> batch);
  void inquire(executor_batch<inquiry> batch);

  tracker_actor::pointer tracker_;
  const node_context& context_;
  const directory& proxies_;
};

}  // namespace tickring
