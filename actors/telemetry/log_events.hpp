#pragma once

#include <spdlog/common.h>

#include <boost/json/fwd.hpp>
#include <memory>
#include <string>

namespace tickring {

/// Makes the default logger write one JSON object a line, with Elastic Common Schema names.
void log_as_json(const std::string& node_name);

/// Logs `message`. In JSON the line also has `fields`, whose keys are dotted ECS names.
void log_event(spdlog::level::level_enum level, const std::string& message, boost::json::object fields);

}  // namespace tickring
