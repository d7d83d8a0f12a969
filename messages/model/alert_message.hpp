#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "messages/time/time.hpp"

namespace tickring {

/// One notice for one channel, as it waits in the outbox.
struct alert_message {
  std::int64_t id = 0;
  std::string channel;
  std::string notice;
  instant created_at{};
  int attempts = 0;  ///< With the one that it was claimed for.
};

/// What an attempt to send an alert message came to.
enum class alert_message_fate { delivered, postponed, dropped };
constexpr std::array<std::string_view, 3> names_of(alert_message_fate /*tag*/) {
  return {"delivered", "postponed", "dropped"};
}

}  // namespace tickring
