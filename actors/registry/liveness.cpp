#include "actors/registry/liveness.hpp"

namespace tickring {

void liveness::set_health(const executor_key& executor, executor_health health, std::string detail) {
  if (const auto found = signs_.find(executor); found != signs_.end()) {
    found->second.health = health;
    found->second.detail = std::move(detail);
  }
}

roster liveness::complete(roster stored, steady_time now) {
  auto before = std::exchange(signs_, {});
  for (auto& [id, group] : stored.groups) {
    for (auto& executor : group.executors) {
      executor_key key{id, executor.address};
      const auto known = before.find(key);
      const bool starts_afresh = known == before.end() || known->second.departed != executor.departed;
      auto own = starts_afresh ? signs{executor.seen_at, now, executor.departed} : std::move(known->second);
      if (std::exchange(own.seen_at, executor.seen_at) != executor.seen_at) {
        own.heard_at = now;
      }
      executor.health = own.health;
      executor.health_detail = own.detail;
      signs_.emplace(std::move(key), std::move(own));
    }
  }
  return stored;
}

std::vector<registration> liveness::expired(const roster& executors, steady_time now) const {
  std::vector<registration> farewells;
  for (const auto& [key, own] : signs_) {
    const auto& spec = executors.find(key.group)->access->spec;
    const bool registers = spec.addresses.empty() && !spec.discover;
    if (own.seen_at && !own.departed && registers && now - own.heard_at > executor_expiry) {
      farewells.push_back({.group = spec.name, .address = key.address, .leaving = true});
    }
  }
  return farewells;
}

}  // namespace tickring
