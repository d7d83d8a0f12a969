#pragma once

#include <optional>
#include <string>

#include "messages/model/alert.hpp"

namespace tickring {

/// One spell of one trouble, from its first signal to its last notice.
struct incident {
  std::int64_t id = 0;
  std::string topic;   ///< With the job, it says which signals belong to it.
  alert_signal about;  ///< The latest that raised it.
  instant opened_at{};
  std::optional<instant> cleared_at;
  std::optional<instant> closed_at;  ///< Nothing more will be said about it.
  std::optional<instant> notified_at;
  std::optional<instant> notify_at;
  int relapses = 0;  ///< How often in a row the trouble came back soon after it was over.
};

}  // namespace tickring
