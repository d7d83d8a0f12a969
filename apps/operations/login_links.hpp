#pragma once

#include <string>

#include "apps/operations/context.hpp"

namespace tickring::operations {

inline constexpr std::chrono::minutes login_link_lifetime{10};

/// Returns a code that logs the user `admin` in, once and soon. Only the server itself may ask for one.
std::string make_login_code(context& call);

/// Spends the code. Returns the new login's secret, and makes its user the caller.
std::string log_in_by_code(context& call, const std::string& code, const std::string& peer);

}  // namespace tickring::operations
