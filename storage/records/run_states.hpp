#pragma once

#include <fmt/core.h>

#include <array>
#include <span>
#include <string>

#include "messages/model/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// A condition on `runs`, for states other than `succeeded`. It also says what would seem to go without
/// saying, since only then does the database use the partial index `runs_not_succeeded`.
inline std::string runs_in_states(std::span<const run_state> states) {
  return fmt::format("runs.state <> {} AND runs.state IN ({})", to_number(run_state::succeeded),
                     number_list(states));
}

inline std::string runs_in_state(run_state state) {
  return runs_in_states(std::array{state});
}

}  // namespace tickring::storage
