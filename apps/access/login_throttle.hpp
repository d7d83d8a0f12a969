#pragma once

#include <map>
#include <mutex>
#include <string>

#include "messages/time/time.hpp"

namespace tickring::access {

/// Slows the guessing of passwords to one try a minute, after 5 failures for one name from one address, 20
/// from one address, or 50 for one name. The count is forgotten after 15 minutes without a failure.
/// Any thread may call it.
class login_throttle {
public:
  /// How long this caller must wait before a password is checked; zero if it need not.
  std::chrono::seconds wait_for(const std::string& name, const std::string& peer, steady_time now) const;

  void record_failure(const std::string& name, const std::string& peer, steady_time now);
  void record_success(const std::string& name, const std::string& peer);

private:
  struct failures {
    int count = 0;
    steady_time latest{};
  };

  mutable std::mutex mutex_;
  std::map<std::string, failures> failures_;
  steady_time next_sweep_{};
};

}  // namespace tickring::access
