#pragma once

#include <optional>

#include "apps/http/message.hpp"

namespace tickring::console {

/// The reply to a `GET` of one of the console's files. Unset if the path is not one.
std::optional<http::response> find_page(const http::request& request);

}  // namespace tickring::console
