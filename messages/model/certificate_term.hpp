#pragma once

#include <algorithm>
#include <chrono>
#include <string>

#include "messages/time/time.hpp"

namespace tickring {

/// When a certificate is valid.
struct certificate_term {
  std::string use;  ///< Such as "HTTPS".
  due_time from{};
  due_time until{};

  /// Short-lived certificates are renewed with about a third of their term left, which is no cause for alarm.
  bool is_near_end(due_time now) const {
    return until - now <= std::min<std::chrono::seconds>(std::chrono::days{14}, (until - from) / 5);
  }
};

}  // namespace tickring
