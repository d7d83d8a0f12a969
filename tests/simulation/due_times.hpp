#pragma once

#include <set>

#include "tests/simulation/history.hpp"

namespace tickring::simulation {

/// The latest time that the wall clock had shown by `when`.
instant high_water(const history& past, moment when);

/// A job's due times, worked out from its story alone.
struct due_times {
  due_times(const history& past, const job_story& story);

  std::set<due_time> owed;  ///< Each must have a record.
  /// These may run too: they were under way before a change was acknowledged.
  std::set<due_time> tolerated;
  /// Its schedule was set while the clock was behind, so that two schedules cover the same time.
  bool rewound = false;
  bool ever_delay = false;
};

}  // namespace tickring::simulation
