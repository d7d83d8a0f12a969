#pragma once

#include <map>
#include <string>
#include <vector>

#include "messages/dispatching.hpp"
#include "messages/model/roster.hpp"

namespace tickring {

/// An executor that has said nothing for this long is gone. .NET executors beat only once a minute.
inline constexpr std::chrono::seconds executor_expiry{90};

/// What the store does not know about executors: their health, and how long each has been silent. Silence is
/// measured here, on the steady clock, so neither a clock step nor an outage of ours expires anyone.
class liveness {
public:
  void set_health(const executor_key& executor, executor_health health, std::string detail);

  /// The stored roster, with health filled in. An executor that comes back starts as healthy.
  roster complete(roster stored, steady_time now);

  /// A farewell for each registered executor that has fallen silent.
  std::vector<registration> expired(const roster& executors, steady_time now) const;

private:
  struct signs {
    std::optional<instant> seen_at;
    steady_time heard_at;
    bool departed = false;
    executor_health health = executor_health::healthy;
    std::string detail;
  };

  std::map<executor_key, signs> signs_;
};

}  // namespace tickring
