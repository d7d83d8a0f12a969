#pragma once

#include <optional>
#include <set>
#include <vector>

#include "tests/simulation/history.hpp"

namespace tickring::simulation {

/// The latest that the wall clock had shown by `when`.
instant high_water(const history& past, moment when);

/// The latest moment at which some node's clock showed `wall`. `known` is any moment before the first step.
std::optional<steady_time> last_showing(const history& past, moment known, instant wall);

/// The due times after `after`, up to `until`.
struct due_span {
  due_time after{};
  instant until{};

  bool contains(due_time due) const {
    return due > after && due <= until;
  }
};

/// While a job's schedule was a `delay`.
struct delay_period {
  due_span span;
  std::chrono::seconds interval{};
  bool clock_went_back = false;  ///< The job then goes on from the earlier time.
};

/// When a job was due, worked out from its story alone.
struct due_times {
  due_times(const history& past, const job_story& story);

  /// Whether any of these times had passed once already when a change to the schedule planned it again.
  bool was_planned_again(due_time first, due_time last) const;

  std::set<due_time> owed;       ///< Each must have a record.
  std::set<due_time> tolerated;  ///< Each was already on its way when its schedule was changed.
  std::vector<delay_period> delays;

private:
  std::vector<due_span> planned_again_;
};

}  // namespace tickring::simulation
