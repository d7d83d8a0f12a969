#pragma once

#include "messages/roster.hpp"

namespace tickring {

/// It is in its group, and nobody keeps work from it. Its health is another matter.
inline bool is_on_duty(const executor_entry& executor) {
  return !executor.departed && !executor.drained;
}

inline bool takes_work(const executor_entry& executor) {
  return is_on_duty(executor) && executor.health == executor_health::healthy;
}

}  // namespace tickring
