#pragma once

#include <string>

#include "apps/operations/context.hpp"

namespace tickring::monitoring {

/// Prometheus's text format. No label holds a name that users choose, so the number of series is fixed.
std::string metrics_text(operations::context& call);

}  // namespace tickring::monitoring
