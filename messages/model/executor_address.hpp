#pragma once

#include <string_view>

#include "messages/model/run.hpp"

namespace tickring {

/// Our own executors open no port, so their address is only a name: `tickring://NAME`.
inline constexpr std::string_view remote_executor_scheme = "tickring://";

inline bool is_remote_executor(std::string_view address) {
  return address.starts_with(remote_executor_scheme);
}

/// Tickring's executors, built in or remote, keep a run's time, tell the truth about a run that they ended,
/// and send the output with the result.
inline bool went_to_own_executor(const dispatch& part) {
  return part.group == builtin_group || is_remote_executor(part.address);
}

}  // namespace tickring
