#pragma once

#include <boost/json/value.hpp>
#include <optional>

#include "apps/http/message.hpp"
#include "apps/operations/context.hpp"
#include "messages/text/input_error.hpp"

namespace tickring::api {

http::response json_reply(const boost::json::value& value, int status = 200);

http::response problem_reply(const input_error& error);
http::response problem_reply(const operations::refusal& refused);

// RFC 3339 text, or null.
boost::json::value time_json(std::optional<due_time> when);
boost::json::value instant_json(std::optional<instant> when);

/// The value behind stored JSON text, or null.
boost::json::value parsed_json(const std::optional<std::string>& text);

}  // namespace tickring::api
