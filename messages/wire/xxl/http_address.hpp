#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tickring::xxl {

/// An executor's address, or a health URL, taken apart.
struct http_address {
  bool secure = false;
  std::string host;  ///< An IPv6 address has no brackets here.
  std::uint16_t port = 0;
  std::string authority;  ///< For the `Host` header.
  std::string path;       ///< Still percent-encoded, like `query`.
  std::string query;
};

/// Empty unless `text` is an http or https URL with a host and a possible port.
std::optional<http_address> parse_http_address(std::string_view text);

}  // namespace tickring::xxl
