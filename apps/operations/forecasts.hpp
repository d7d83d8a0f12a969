#pragma once

#include <optional>
#include <string>

#include "apps/operations/context.hpp"
#include "messages/model/forecast.hpp"

namespace tickring::operations {

/// For the jobs that the caller may see, less those that are paused.
forecast get_forecast(context& call, const forecast_range& range, const std::optional<std::string>& group);

}  // namespace tickring::operations
