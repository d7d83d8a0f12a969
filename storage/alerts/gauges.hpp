#pragma once

#include <cstdint>

#include "storage/database.hpp"

namespace tickring::storage {

/// What the metrics show of the whole cluster, beside its alerts.
struct gauge_counts {
  std::int64_t open_breakers = 0;
  std::int64_t unheld_leases = 0;
  std::int64_t nodes = 0;
};

gauge_counts count_for_gauges(database& db);

}  // namespace tickring::storage
