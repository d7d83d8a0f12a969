#include "messages/model/misfire.hpp"

#include <fmt/core.h>

#include "messages/time/time_text.hpp"

namespace tickring {

duration misfire_threshold_of(const job& target, const scheduler_settings& settings) {
  return target.spec.misfire_threshold.value_or(settings.misfire_threshold);
}

due_time last_misfired_second(const job& target, const scheduler_settings& settings, instant now) {
  return round_up(now - misfire_threshold_of(target, settings)) - std::chrono::seconds{1};
}

std::string missed_reason(const job& target, const scheduler_settings& settings) {
  const auto late = fmt::format("it could not start within {} of its due time",
                                format_duration(misfire_threshold_of(target, settings)));
  switch (target.spec.misfire) {
    case misfire_policy::fire_once:
      return late + ", and `misfire: fire_once` makes up only the latest";
    case misfire_policy::catch_up:
      return fmt::format("{}, and `misfire: catch_up` makes up only the latest {}", late,
                         target.spec.catch_up_limit);
    case misfire_policy::skip:
      break;
  }
  return late + ", and the misfire policy is `skip`";
}

}  // namespace tickring
