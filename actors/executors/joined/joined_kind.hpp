#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "actors/executors/dead_link.hpp"

namespace tickring::joined {

/// These executors open no port, so their address is only a name: `tickring://NAME`.
inline constexpr std::string_view scheme = "tickring://";

/// Tickring's own executors on other hosts, which dial in over the cluster's remoting.
class joined_kind final : public executor_kind {
public:
  /// Call it before any link is made. `remoting` must outlive the links.
  void reach_through(executor_connector& remoting) {
    remoting_ = &remoting;
  }

  bool includes(const executor_key& executor) const override {
    return executor.address.starts_with(scheme);
  }

  executor_traits traits() const override {
    return {.remembers_ids = true, .kills_exactly = true, .keeps_time = true, .sends_output = true};
  }

  std::unique_ptr<executor_link> connect(group_ptr group, const std::string& address, trigger_path path,
                                         delivery_handler on_delivery) override {
    if (remoting_ != nullptr) {
      return remoting_->connect(std::move(group), address, path, std::move(on_delivery));
    }
    // It is not refused, since it may well be alive and serving the other nodes.
    const executor_answer excuse{answer_kind::silent, "this node was started without cluster-listen"};
    return std::make_unique<dead_link>(excuse, std::move(on_delivery));
  }

private:
  executor_connector* remoting_ = nullptr;
};

}  // namespace tickring::joined
