#include "messages/time/clock_watch.hpp"

#include <algorithm>
#include <utility>

namespace tickring {
namespace {

constexpr std::chrono::seconds jump_believed_after{60};

/// What the wall clock would show now if it had kept pace since `earlier`.
instant kept_pace_since(moment earlier, steady_time now) {
  return earlier.wall + std::chrono::duration_cast<instant::duration>(now - earlier.steady);
}

bool is_recent(const std::optional<moment>& then, steady_time now) {
  return then && now < then->steady + jump_believed_after;
}

}  // namespace

std::optional<duration> clock_watch::observe(moment now) {
  const auto expected = kept_pace_since(std::exchange(last_, now).value_or(now), now.steady);
  const auto by = std::chrono::round<duration>(now.wall - expected);
  std::erase_if(jumps_, [&now](const jump_ahead& jump) { return now.steady >= jump.believed_at; });
  if (std::chrono::abs(by) < least_clock_jump) {
    return std::nullopt;
  }
  if (by > duration::zero()) {
    if (!undoes_a_step_back(now)) {
      // What had come before a recent step back is not passed over now.
      const auto from = is_recent(before_step_back_, now.steady)
                            ? std::max(expected, kept_pace_since(*before_step_back_, now.steady))
                            : expected;
      jumps_.push_back({{from, now.steady}, now.wall, now.steady + jump_believed_after});
    }
    return by;
  }
  if (jumps_.empty()) {
    before_step_back_ = moment{expected, now.steady};
  }
  std::erase_if(jumps_, [&now](const jump_ahead& jump) {
    return now.wall < kept_pace_since(jump.from, now.steady) + least_clock_jump;
  });
  for (auto& jump : jumps_) {
    jump.to = std::min(jump.to, now.wall);
  }
  return by;
}

bool clock_watch::undoes_a_step_back(moment now) const {
  return is_recent(before_step_back_, now.steady) &&
         now.wall < kept_pace_since(*before_step_back_, now.steady) + least_clock_jump;
}

bool clock_watch::distrusts(due_time time) const {
  return std::ranges::any_of(
      jumps_, [time](const jump_ahead& jump) { return time > jump.from.wall && time <= jump.to; });
}

instant clock_watch::believed(moment now) const {
  return jumps_.empty() ? now.wall : kept_pace_since(jumps_.front().from, now.steady);
}

}  // namespace tickring
