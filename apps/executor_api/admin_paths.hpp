#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tickring {

/// One slash before each part, and none after the last. Callers often join a base URL and a path with two.
std::string with_single_slashes(std::string_view path);

/// What stands before `call` in `path`, if XXL-Job's APIs are served there: at `/`, at `/xxl-job-admin`, or
/// at `own_prefix`.
std::optional<std::string_view> admin_prefix_of(std::string_view path, std::string_view call,
                                                std::string_view own_prefix);

}  // namespace tickring
