#pragma once

#include <array>
#include <string>
#include <vector>

#include "tests/simulation/history.hpp"

namespace tickring::simulation {

enum class promise { one_record, never_twice, true_state, never_early, not_late, overlap };
constexpr std::array<std::string_view, 6> names_of(promise /*tag*/) {
  return {"one record", "never twice", "true state", "never early", "not late", "overlap"};
}

struct violation {
  promise broken;
  std::string detail;
};

/// Holds a history to the promises of docs/guarantees.md. It shares no logic with the scheduler, and excuses
/// only what that page lists under "What remains".
std::vector<violation> check(const history& past);

}  // namespace tickring::simulation
