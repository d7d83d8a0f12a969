#pragma once

#include <string>
#include <string_view>

#include "actors/executors/xxl/call.hpp"
#include "messages/wire/xxl/http_address.hpp"

namespace tickring::xxl {

// A request is written in three pieces, so that a change of path or token costs no new body:
// `request_line`, `common_headers` and the call's `tail`.

std::string request_line(const http_address& address, std::string_view path);
std::string common_headers(const http_address& address, std::string_view app_name, std::string_view token);

/// Throws `input_error` if the trigger cannot be written.
call trigger_call(const trigger& what, const text_map& secrets);

std::string question_tail(const executor_question& question);

/// The group's health URL for one executor; empty if it has none or it is no URL.
std::optional<http_address> health_address(std::string url, const http_address& executor);

/// A whole request.
std::string health_request(const http_address& address);

}  // namespace tickring::xxl
