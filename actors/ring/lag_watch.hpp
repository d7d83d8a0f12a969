#pragma once

#include <optional>

#include "messages/time/time.hpp"

namespace tickring {

/// Says whether the ring is lagging: a tick was 2 s late, or five in a row half a second. It is over after a
/// minute of neither.
class lag_watch {
public:
  void ticked(duration lag, steady_time now) {
    using namespace std::chrono_literals;
    late_in_a_row_ = lag >= 500ms ? late_in_a_row_ + 1 : 0;
    if (lag >= 2s || late_in_a_row_ >= 5) {
      lag_ = lag;
      last_bad_ = now;
    } else if (now - last_bad_ >= 1min) {
      lag_.reset();
    }
  }

  /// The lag of the latest bad tick, while it is lagging.
  std::optional<duration> lagging() const {
    return lag_;
  }

private:
  int late_in_a_row_ = 0;
  std::optional<duration> lag_;
  steady_time last_bad_{};
};

}  // namespace tickring
