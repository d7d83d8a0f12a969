#pragma once

#include <optional>
#include <string>

#include "apps/operations/context.hpp"

namespace tickring::operations {

/// With neither a job nor a group, it covers all the groups that the caller edits.
struct history_to_clear {
  std::optional<std::string> job;
  std::optional<std::string> group;
  std::optional<due_time> before;
  std::size_t keep_latest = 0;
};

/// Deletes runs that have ended, in short transactions. The daily totals keep them. A history too large for
/// one call ends in a refusal that says to call again.
void clear_history(context& call, const history_to_clear& what);

}  // namespace tickring::operations
