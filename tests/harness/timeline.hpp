#pragma once

#include <functional>
#include <map>

#include "messages/time/time.hpp"

namespace tickring::harness {

using time_span = std::chrono::microseconds;
using action = std::function<void()>;

/// The wall clock of a new testbed: midnight UTC on Monday, 7 January 2030.
inline constexpr due_time origin = std::chrono::sys_days{std::chrono::year{2030} / 1 / 7};

/// The due time `seconds` after the origin.
constexpr due_time at(std::int64_t seconds) {
  return origin + std::chrono::seconds{seconds};
}

/// Virtual time, and what is to happen outside the actors as it passes.
class timeline {
public:
  moment now() const {
    return now_;
  }

  /// Actions that are due together run in the order they were added.
  void after(time_span wait, action what);

  /// `steady_time::max()` if there is none.
  steady_time next_action_at() const;

  /// Runs one action that is due, if there is one.
  bool run_one();

  void advance_to(steady_time when);

  /// Sets the wall clock forward or back. The steady clock is not touched.
  void step_wall_clock(time_span by) {
    now_.wall += by;
  }

private:
  moment now_{origin, steady_time{std::chrono::hours{1000}}};
  std::multimap<steady_time, action> actions_;
};

}  // namespace tickring::harness
