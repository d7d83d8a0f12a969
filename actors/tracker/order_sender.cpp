#include "actors/tracker/order_sender.hpp"

namespace tickring {

void order_sender::send(ledger_orders orders) {
  send_to_pool(context_.fast_pool, std::move(orders.fast_routes));
  send_to_pool(context_.slow_pool, std::move(orders.slow_routes));
  if (!orders.starts.empty() || !orders.reviews.empty()) {
    tracker_->send(context_.ring, msg::set_timers{std::move(orders.starts), std::move(orders.reviews)});
  }
  for (auto& [executor, ids] : orders.withdrawals.take()) {
    if (const auto* proxy = proxies_.find(executor)) {
      tracker_->send(*proxy, msg::withdraw{std::move(ids)});
    }
  }
  for (auto& batch : orders.kills.take()) {
    send_kills(std::move(batch));
  }
  for (auto& batch : orders.inquiries.take()) {
    inquire(std::move(batch));
  }
  if (orders.clock_went_back) {
    tracker_->send(context_.schedule, msg::follow_clock_back{});
  }
}

/// A job always goes to the same member, which holds its routing state.
void order_sender::send_to_pool(const std::vector<trigger_actor>& pool, std::vector<route_request> requests) {
  if (requests.empty()) {
    return;
  }
  std::vector<msg::route> shares(pool.size());
  for (auto& request : requests) {
    shares[static_cast<std::size_t>(request.job->id) % pool.size()].requests.push_back(std::move(request));
  }
  for (std::size_t member = 0; member < pool.size(); ++member) {
    if (!shares[member].requests.empty()) {
      tracker_->send(pool[member], std::move(shares[member]));
    }
  }
}

void order_sender::send_kills(executor_batch<kill_order> batch) {
  if (const auto* proxy = proxies_.find(batch.executor)) {
    return tracker_->send(*proxy, msg::kill{std::move(batch.items)});
  }
  for (const auto& order : batch.items) {
    tracker_->send(tracker_, msg::killed{{order}});
  }
}

void order_sender::inquire(executor_batch<inquiry> batch) {
  if (const auto* proxy = proxies_.find(batch.executor)) {
    return tracker_->send(*proxy, msg::inquire{std::move(batch.items)});
  }
  msg::findings findings;
  for (const auto& subject : batch.items) {
    findings.items.push_back({subject.id, subject.ticket, finding_kind::executor_gone});
  }
  tracker_->send(tracker_, std::move(findings));
}

}  // namespace tickring
