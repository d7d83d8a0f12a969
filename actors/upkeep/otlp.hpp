#pragma once

#include <span>
#include <string>

#include "messages/model/trace.hpp"
#include "messages/work.hpp"

namespace tickring {

/// An OTLP export request in JSON, with a span for each of these ended runs and one for each attempt.
std::string otlp_request(const trace_policy& policy, std::span<const fire> runs);

}  // namespace tickring
