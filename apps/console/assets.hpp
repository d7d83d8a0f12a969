#pragma once

#include <span>
#include <string_view>

namespace tickring::console {

/// One file of the console.
struct asset {
  std::string_view path;
  std::string_view content_type;
  std::string_view etag;
  std::string_view plain;
  std::string_view gzipped;
};

/// `bundle.mjs` writes the definition.
std::span<const asset> assets();

}  // namespace tickring::console
