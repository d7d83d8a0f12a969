#pragma once

#include "actors/tracker/run_ledger.hpp"

namespace tickring {

/// Writes a line for each run that has ended, or one for many.
void log_ended_runs(const ledger_orders& orders, const trace_policy* tracing);

}  // namespace tickring
