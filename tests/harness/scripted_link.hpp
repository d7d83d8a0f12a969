#pragma once

#include <memory>

#include "actors/executors/executor_link.hpp"
#include "tests/harness/scripted_executor.hpp"

namespace tickring::harness {

/// What a link needs of the node that it belongs to. It outlives its links.
struct link_host {
  timeline& time;
  std::size_t node = 0;
  bool dead = false;
  bool frozen = false;
  std::vector<action> on_thaw;
};

/// Finds the executor at the link's address, or null if there is none.
using executor_finder = std::function<scripted_executor*()>;

/// The way from a proxy to a scripted executor. It waits for replies as long as the real link does.
std::unique_ptr<executor_link> make_scripted_link(link_host& host, executor_finder find,
                                                  delivery_handler on_delivery);

}  // namespace tickring::harness
