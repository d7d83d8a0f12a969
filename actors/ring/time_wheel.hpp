#pragma once

#include <array>
#include <vector>

#include "messages/dispatching.hpp"

namespace tickring {

/// Timers in buckets of a second, a minute and an hour. Each moves to a finer wheel as its time nears.
class time_wheel {
public:
  explicit time_wheel(due_time position) : position_(position) {}

  /// The last second that was swept.
  due_time position() const {
    return position_;
  }

  /// `timer.at` is after `position()`.
  void add(ring_timer timer);

  /// Appends the timers of every second up to `second`, in order. An earlier second turns the wheel back.
  void move_to(due_time second, std::vector<ring_timer>& due);

  std::size_t size() const;

private:
  using bucket = std::vector<ring_timer>;

  void step(bucket& due);
  void rebuild_at(due_time second, bucket& due);
  void spread(bucket& coarse);

  due_time position_;
  std::array<bucket, 60> seconds_;
  std::array<bucket, 60> minutes_;
  std::array<bucket, 24> hours_;
  bucket later_days_;
};

}  // namespace tickring
