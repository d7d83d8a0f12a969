#include "actors/node/status_board.hpp"

#include <algorithm>
#include <utility>

namespace tickring {

node_status status_board::status() const {
  const std::scoped_lock lock(mutex_);
  return status_;
}

roster_ptr status_board::executors() const {
  const std::scoped_lock lock(mutex_);
  return executors_;
}

void status_board::update(const std::function<void(node_status&)>& change) {
  const std::scoped_lock lock(mutex_);
  const auto phase_before = status_.phase;
  change(status_);
  if (status_.phase != phase_before) {
    phase_changed_.notify_all();
  }
}

void status_board::post(roster_ptr executors) {
  const std::scoped_lock lock(mutex_);
  executors_ = std::move(executors);
}

void status_board::post_burst(due_time second, std::chrono::microseconds takes) {
  // What begins shortly before the second would still be at work in it.
  constexpr duration lead{15};
  constexpr duration longest_wait{100};
  const std::scoped_lock lock(mutex_);
  burst_from_ = second - lead;
  burst_until_ = second + std::min<std::chrono::microseconds>(takes, longest_wait);
}

std::chrono::microseconds status_board::rest_of_burst(instant now) const {
  const std::scoped_lock lock(mutex_);
  return now >= burst_from_ && now < burst_until_ ? burst_until_ - now : std::chrono::microseconds{0};
}

node_meters status_board::meters() const {
  const std::scoped_lock lock(mutex_);
  return meters_;
}

void status_board::measure(const std::function<void(node_meters&)>& change) {
  const std::scoped_lock lock(mutex_);
  change(meters_);
}

void status_board::post_traced(std::vector<fire> runs) {
  constexpr std::size_t most_waiting = 20'000;
  const std::scoped_lock lock(mutex_);
  if (traced_.size() + runs.size() > most_waiting) {
    meters_.traces_dropped += runs.size();
  } else {
    std::ranges::move(runs, std::back_inserter(traced_));
  }
}

std::vector<fire> status_board::take_traced() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(traced_, {});
}

void status_board::wait_for(node_phase phase) const {
  std::unique_lock lock(mutex_);
  phase_changed_.wait(lock, [&] { return status_.phase >= phase; });
}

}  // namespace tickring
