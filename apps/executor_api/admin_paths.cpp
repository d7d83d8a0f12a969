#include "apps/executor_api/admin_paths.hpp"

#include "messages/text/words.hpp"

namespace tickring {

std::string with_single_slashes(std::string_view path) {
  std::string plain;
  for (const auto part : pieces_of(path, "/")) {
    plain.append("/").append(part);
  }
  return plain;
}

std::optional<std::string_view> admin_prefix_of(std::string_view path, std::string_view call,
                                                std::string_view own_prefix) {
  if (!path.ends_with(call)) {
    return std::nullopt;
  }
  path.remove_suffix(call.size());
  return path.empty() || path == "/xxl-job-admin" || path == own_prefix ? std::optional(path) : std::nullopt;
}

}  // namespace tickring
