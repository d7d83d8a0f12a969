#pragma once

#include <string>

#include "actors/node/status_board.hpp"
#include "storage/database.hpp"

namespace tickring::monitoring {

/// Prometheus's text format. No label holds a name that users choose, so the number of series is fixed.
std::string metrics_text(const status_board& board, storage::database& db, moment now);

}  // namespace tickring::monitoring
