#include "actors/tracker/pool_selector.hpp"

namespace tickring {
namespace {

constexpr duration slow_dispatch{500};
constexpr std::size_t slow_dispatches_allowed = 10;
constexpr std::chrono::minutes slowness_counts_for{1};

}  // namespace

void pool_selector::dispatched(job_id job, duration took, steady_time now) {
  if (took <= slow_dispatch) {
    return;
  }
  auto& times = slow_times_[job];
  times.push_back(now);
  if (times.size() > slow_dispatches_allowed + 1) {
    times.pop_front();
  }
}

bool pool_selector::is_slow(job_id job, steady_time now) const {
  const auto found = slow_times_.find(job);
  return found != slow_times_.end() && found->second.size() > slow_dispatches_allowed &&
         now - found->second.front() < slowness_counts_for;
}

void pool_selector::forget_recovered(steady_time now) {
  std::erase_if(slow_times_,
                [now](const auto& entry) { return now - entry.second.back() >= slowness_counts_for; });
}

}  // namespace tickring
