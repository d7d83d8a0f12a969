#pragma once

#include "messages/time/clock_watch.hpp"

namespace tickring {

/// The time as the alerts go by it. It follows a jump ahead only once that has lasted a minute, so a glitch
/// makes nothing overdue, and dates nothing in the future.
class wary_clock {
public:
  /// `source` must outlive it.
  explicit wary_clock(const time_source& source) : source_(source) {}

  moment now() {
    const auto shown = source_.now();
    watch_.observe(shown);
    return {watch_.believed(shown), shown.steady};
  }

private:
  const time_source& source_;
  clock_watch watch_;
};

}  // namespace tickring
