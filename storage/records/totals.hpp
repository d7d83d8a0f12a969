#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "messages/model/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// How many of the due times on one day (in UTC) ended in one state.
struct daily_total {
  std::chrono::sys_days day;
  run_state state = run_state::succeeded;
  std::int64_t count = 0;

  bool operator==(const daily_total&) const = default;
};

/// The totals from `first` to `last` inclusive, by day and then state; of all groups unless some are given.
/// They outlive the runs, and trail them by some seconds, since `prune_step` adds them up.
std::vector<daily_total> load_daily_totals(database& db, std::chrono::sys_days first,
                                           std::chrono::sys_days last,
                                           const std::optional<std::vector<group_id>>& groups = std::nullopt);

}  // namespace tickring::storage
