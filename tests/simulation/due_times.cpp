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

due_times::due_times(const history& past, const job_story& story) {
  const auto& all = story.schedules;
  for (auto current = all.begin(); current + 1 < all.end(); ++current) {
    const auto next = current + 1;
    rewound = rewound || second_of(high_water(past, next->set_at)) > second_of(next->set_at.wall);
    ever_delay = ever_delay || current->kind == rhythm::delay;
    if (current->kind != rhythm::every && current->kind != rhythm::cron) {
      continue;
    }
    // A change takes back all that is due after it, whichever schedule that came from.
    const auto owed_until =
        std::ranges::min_element(next, all.end(), {}, [](const auto& later) { return later.set_at.wall; });
    // A scheduler in trouble acknowledges a change late, and until then holds a window of the old fires.
    const bool heard_late = past.was_disturbed({next->set_at.steady, next->set_at.steady});
    const auto tolerated_until = high_water(past, next->set_at) + (heard_late ? 5s : 1s);
    const auto from = second_of(current->set_at.wall);
    const auto anchor = current->kind == rhythm::every ? current->anchor : due_time{};
    const auto interval = current->interval;
    for (auto due = std::max(anchor + interval, from - (from - anchor) % interval + interval);
         due <= tolerated_until; due += interval) {
      (due <= owed_until->set_at.wall ? owed : tolerated).insert(due);
    }
  }
}

}  // namespace tickring::simulation
