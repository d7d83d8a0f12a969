#include "apps/access/login_throttle.hpp"

#include <algorithm>
#include <array>

namespace tickring::access {
namespace {

constexpr auto pause_between_tries = std::chrono::minutes{1};
constexpr auto failure_memory = std::chrono::minutes{15};

struct allowance {
  std::string key;
  int free_failures = 0;
};

/// The tightest comes first. It takes both name and address, so that a stranger cannot easily lock a user
/// out.
std::array<allowance, 3> allowances_for(const std::string& name, const std::string& peer) {
  const auto short_name = name.substr(0, 100);
  return {{{"both " + peer + ' ' + short_name, 5}, {"peer " + peer, 20}, {"name " + short_name, 50}}};
}

}  // namespace

std::chrono::seconds login_throttle::wait_for(const std::string& name, const std::string& peer,
                                              steady_time now) const {
  const std::scoped_lock lock(mutex_);
  auto free_at = now;
  for (const auto& [key, free_failures] : allowances_for(name, peer)) {
    const auto found = failures_.find(key);
    if (found != failures_.end() && found->second.count >= free_failures) {
      free_at = std::max(free_at, found->second.latest + pause_between_tries);
    }
  }
  return std::chrono::ceil<std::chrono::seconds>(free_at - now);
}

void login_throttle::record_failure(const std::string& name, const std::string& peer, steady_time now) {
  const std::scoped_lock lock(mutex_);
  if (now >= next_sweep_) {
    std::erase_if(failures_,
                  [now](const auto& entry) { return now - entry.second.latest >= failure_memory; });
    next_sweep_ = now + pause_between_tries;
  }
  for (const auto& allowed : allowances_for(name, peer)) {
    auto& seen = failures_[allowed.key];
    ++seen.count;
    seen.latest = now;
  }
}

void login_throttle::record_success(const std::string& name, const std::string& peer) {
  const std::scoped_lock lock(mutex_);
  failures_.erase(allowances_for(name, peer).front().key);
}

}  // namespace tickring::access
