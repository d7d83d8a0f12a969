#pragma once

#include <boost/json/object.hpp>

#include "apps/operations/runs.hpp"

namespace tickring::api {

/// A run as lists show it, without its dispatches.
boost::json::object run_json(const operations::run_view& run);

}  // namespace tickring::api
