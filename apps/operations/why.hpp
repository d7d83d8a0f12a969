#pragma once

#include <optional>
#include <string>
#include <vector>

#include "apps/operations/coded_line.hpp"
#include "apps/operations/context.hpp"

namespace tickring::operations {

struct explanation {
  std::optional<due_time> next_run_at;
  std::vector<coded_line> lines;
};

/// Why a job did or did not run, lately or at the time `at`; what stands in its way; and when it runs next.
explanation explain_job(context& call, const std::string& name, std::optional<due_time> at = {});

}  // namespace tickring::operations
