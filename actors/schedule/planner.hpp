#pragma once

#include <vector>

#include "messages/model/settings.hpp"
#include "messages/work.hpp"

namespace tickring {

struct planning {
  plan planned;
  bool more_due = false;  ///< The batch was full, so the next one should follow at once.
};

/// The last due time that a pre-read at `now` covers.
due_time preread_horizon(const scheduler_settings& settings, instant now);

/// Gives each due time up to the horizon its record. Past the misfire threshold that is up to the job's
/// policy; the rest are planned runs, whether just overdue or ahead.
planning plan_due_times(std::vector<job_cursor> due, const scheduler_settings& settings, due_time horizon,
                        instant now);

}  // namespace tickring
