#include "actors/node/node_board.hpp"

namespace tickring {

node_status node_board::status() const {
  const std::scoped_lock lock(mutex_);
  return status_;
}

roster_ptr node_board::executors() const {
  const std::scoped_lock lock(mutex_);
  return executors_;
}

void node_board::update(const std::function<void(node_status&)>& change) {
  const std::scoped_lock lock(mutex_);
  const auto phase_before = status_.phase;
  change(status_);
  if (status_.phase != phase_before) {
    phase_changed_.notify_all();
  }
}

void node_board::post(roster_ptr executors) {
  const std::scoped_lock lock(mutex_);
  executors_ = std::move(executors);
}

void node_board::wait_for(node_phase phase) const {
  std::unique_lock lock(mutex_);
  phase_changed_.wait(lock, [&] { return status_.phase >= phase; });
}

}  // namespace tickring
