#include "actors/ring/time_wheel.hpp"

#include <algorithm>
#include <numeric>

namespace tickring {
namespace {

template <class Unit>
bool in_same(due_time left, due_time right) {
  return std::chrono::floor<Unit>(left) == std::chrono::floor<Unit>(right);
}

template <class Unit>
bool begins(due_time second) {
  return std::chrono::floor<Unit>(second) == second;
}

template <class Unit, class Wheel>
auto& slot_in(Wheel& wheel, due_time second) {
  const auto units = std::chrono::floor<Unit>(second).time_since_epoch().count();
  return wheel[static_cast<std::size_t>(units) % wheel.size()];
}

void move_timers(std::vector<ring_timer>& from, std::vector<ring_timer>& into) {
  const auto taken = std::exchange(from, {});
  into.insert(into.end(), taken.begin(), taken.end());
}

}  // namespace

void time_wheel::add(ring_timer timer) {
  using namespace std::chrono;
  if (in_same<minutes>(timer.at, position_)) {
    slot_in<seconds>(seconds_, timer.at).push_back(timer);
  } else if (in_same<hours>(timer.at, position_)) {
    slot_in<minutes>(minutes_, timer.at).push_back(timer);
  } else if (in_same<days>(timer.at, position_)) {
    slot_in<hours>(hours_, timer.at).push_back(timer);
  } else {
    later_days_.push_back(timer);
  }
}

std::size_t time_wheel::size() const {
  const auto add_bucket = [](std::size_t sum, const bucket& timers) {
    return sum + timers.size();
  };
  auto count = std::accumulate(seconds_.begin(), seconds_.end(), later_days_.size(), add_bucket);
  count = std::accumulate(minutes_.begin(), minutes_.end(), count, add_bucket);
  return std::accumulate(hours_.begin(), hours_.end(), count, add_bucket);
}

void time_wheel::move_to(due_time second, std::vector<ring_timer>& due) {
  if (second < position_ || second - position_ > std::chrono::hours{1}) {
    rebuild_at(second, due);
  }
  while (position_ < second) {
    step(due);
  }
}

void time_wheel::step(bucket& due) {
  using namespace std::chrono;
  position_ += seconds{1};
  if (begins<days>(position_)) {
    spread(later_days_);
  }
  if (begins<hours>(position_)) {
    spread(slot_in<hours>(hours_, position_));
  }
  if (begins<minutes>(position_)) {
    spread(slot_in<minutes>(minutes_, position_));
  }
  move_timers(slot_in<seconds>(seconds_, position_), due);
}

void time_wheel::rebuild_at(due_time second, bucket& due) {
  auto all = std::exchange(later_days_, {});
  const auto gather = [&all](auto& wheel) {
    for (auto& each : wheel) {
      move_timers(each, all);
    }
  };
  gather(seconds_);
  gather(minutes_);
  gather(hours_);
  std::ranges::stable_sort(all, {}, &ring_timer::at);
  position_ = second;
  for (const auto& timer : all) {
    if (timer.at <= second) {
      due.push_back(timer);
    } else {
      add(timer);
    }
  }
}

void time_wheel::spread(bucket& coarse) {
  for (const auto& timer : std::exchange(coarse, {})) {
    add(timer);
  }
}

}  // namespace tickring
