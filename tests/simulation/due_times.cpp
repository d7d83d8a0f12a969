#include "tests/simulation/due_times.hpp"

#include <algorithm>

namespace tickring::simulation {

using namespace std::chrono_literals;

instant high_water(const history& past, moment when) {
  auto highest = when.wall;
  for (const auto& [before, after] : past.clock_steps) {
    if (before.steady <= when.steady) {
      highest = std::max({highest, before.wall, after.wall});
    }
  }
  return highest;
}

std::optional<steady_time> last_showing(const history& past, moment known, instant wall) {
  // A stored time is cut to the millisecond.
  constexpr auto rounding = 1ms;
  auto clocks = past.slow_clocks;
  clocks.push_back({{steady_time::min(), steady_time::max()}});
  std::optional<steady_time> latest;
  for (std::size_t steps = 0; steps <= past.clock_steps.size(); ++steps) {
    const auto from = steps == 0 ? known : past.clock_steps[steps - 1].second;
    const auto until =
        steps < past.clock_steps.size() ? past.clock_steps[steps].first.steady : steady_time::max();
    for (const auto& [during, behind] : clocks) {
      const auto when = from.steady + (wall + behind - from.wall);
      if (when + rounding >= std::max(from.steady, during.from) && when <= std::min(until, during.until)) {
        latest = std::max(latest.value_or(when), when + rounding);
      }
    }
  }
  return latest;
}

bool due_times::was_planned_again(due_time first, due_time last) const {
  return std::ranges::any_of(
      planned_again_, [=](const due_span& again) { return last > again.after && first <= again.until; });
}

due_times::due_times(const history& past, const job_story& story) {
  const auto& all = story.schedules;
  for (auto current = all.begin(); current + 1 < all.end(); ++current) {
    const auto next = current + 1;
    if (const auto reached = high_water(past, next->set_at);
        second_of(reached) > second_of(next->set_at.wall)) {
      planned_again_.push_back({second_of(next->set_at.wall), reached});
    }
    // A change takes back all that is due after it, whichever schedule that came from.
    const auto owed_until =
        std::ranges::min_element(next, all.end(), {}, [](const auto& later) { return later.set_at.wall; });
    // A scheduler in trouble acknowledges a change late, and until then holds a window of the old fires.
    const bool heard_late = past.was_disturbed({next->set_at.steady, next->set_at.steady});
    const auto tolerated_until = high_water(past, next->set_at) + (heard_late ? 5s : 1s);
    const auto from = second_of(current->set_at.wall);
    const auto created = second_of(all.front().set_at.wall);
    if (current->kind == rhythm::delay) {
      delay_period delay{{from, tolerated_until}, current->interval};
      for (const auto& [before, after] : past.clock_steps) {
        if (after.wall < before.wall && after.steady >= current->set_at.steady) {
          delay.span.after = std::min(delay.span.after, second_of(after.wall));
          delay.clock_went_back = true;
        }
      }
      delays.push_back(delay);
    }
    if (current->kind != rhythm::every && current->kind != rhythm::cron) {
      continue;
    }
    const auto anchor = current->kind == rhythm::every ? current->anchor : due_time{};
    const auto interval = current->interval;
    for (auto due = std::max(anchor + interval, from - (from - anchor) % interval + interval);
         due <= tolerated_until; due += interval) {
      // A schedule that is set under a clock which has gone back has due times from before the job was made.
      (due > created && due <= owed_until->set_at.wall ? owed : tolerated).insert(due);
    }
  }
}

}  // namespace tickring::simulation
