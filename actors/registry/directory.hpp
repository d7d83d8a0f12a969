#pragma once

#include <map>

#include "messages/interfaces.hpp"

namespace tickring {

/// One actor's copy of the roster, with a proxy for each executor on it.
class directory {
public:
  void apply(const msg::roster_changed& changed) {
    executors_.apply(*changed.change);
    for (const auto& [key, proxy] : changed.proxies) {
      if (proxy) {
        proxies_.insert_or_assign(key, proxy);
      } else {
        proxies_.erase(key);
      }
    }
  }

  const roster& executors() const {
    return executors_;
  }

  const proxy_actor* find(const executor_key& key) const {
    const auto found = proxies_.find(key);
    return found == proxies_.end() ? nullptr : &found->second;
  }

private:
  roster executors_;
  std::map<executor_key, proxy_actor> proxies_;
};

}  // namespace tickring
