#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "messages/time/time.hpp"

namespace tickring {

/// A smaller step is a correction, and makes no run later than it may be anyway.
inline constexpr std::chrono::seconds least_clock_jump{5};

/// Sees the wall clock jump, by holding it against the steady clock. A jump ahead may be a glitch, so the
/// times that it passed over are not believed to have come until it has lasted a minute.
class clock_watch {
public:
  /// Returns how far the clock has jumped since the last call, if it has. A jump back is below zero.
  std::optional<duration> observe(moment now);

  /// Whether a jump has passed over `time` within the last minute.
  bool distrusts(due_time time) const;

  /// What the clock would show without a jump ahead that is under a minute old. `now` has been observed.
  instant believed(moment now) const;

private:
  struct jump_ahead {
    moment from;  ///< With the time that the clock should have shown.
    instant to;
    steady_time believed_at;
  };

  bool undoes_a_step_back(moment now) const;

  std::optional<moment> last_;
  std::optional<moment> before_step_back_;
  std::vector<jump_ahead> jumps_;
};

}  // namespace tickring
