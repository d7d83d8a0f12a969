#pragma once

#include "actors/tracker/run_reports.hpp"

namespace tickring {

/// Writes a line for each run that has ended, or one for many.
void log_ended_runs(const ended_runs& ended, const trace_policy* tracing);

}  // namespace tickring
