#pragma once

#include "actors/executors/builtin/active_run.hpp"
#include "actors/executors/builtin/process_groups.hpp"

namespace tickring::builtin {

/// Runs a shell or script job to its end. Throws if it cannot be started.
verdict run_process_job(active_run& run, const spool& memory, process_groups& groups);

}  // namespace tickring::builtin
