#pragma once

#include <map>

#include "apps/import/report.hpp"
#include "apps/import/snapshot.hpp"
#include "apps/operations/context.hpp"

namespace tickring::import {

// Both work in the caller's transaction.

/// Hands the open runs of these jobs to the scheduler, so that their callbacks count.
void adopt_open_runs(const operations::context& call, const std::vector<source_run>& open_runs,
                     const std::map<job_id, job_spec>& jobs, import_report& report);

/// Adds the runs that have ended, and that are of imported jobs. They start no retry, child or alert.
void write_history(const operations::context& call, const std::vector<source_run>& runs,
                   import_report& report);

}  // namespace tickring::import
