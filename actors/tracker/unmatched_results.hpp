#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "messages/model/roster.hpp"
#include "messages/work.hpp"

namespace tickring {

/// What the store needs to place results that match no open run. It may keep them, so secrets are taken out.
unmatched_results unmatched_of(std::vector<run_result> results, const std::optional<std::string>& token,
                               const roster& executors, const std::set<partition_id>& held);

void keep_only_results_of(const std::vector<fire>& runs, std::vector<run_result>& results);

}  // namespace tickring
