#pragma once

#include <boost/json/value.hpp>
#include <catch2/catch.hpp>
#include <string>
#include <vector>

#include "tests/harness/testbed.hpp"

namespace tickring::harness {

using namespace std::chrono_literals;
using titles = std::vector<std::string>;

/// Nodes that run their upkeep, with an executor of the group `g` and the default channel `ops`.
struct watched_testbed : testbed {
  explicit watched_testbed(std::size_t nodes = 1);

  scripted_executor& executor;

  void add_channel(const std::string& name, bool is_default = false);
  /// `keys` is the inside of a YAML flow mapping.
  void set_job(const std::string& keys, const std::string& name = "job");
  /// It restarts the node, for the setting to take effect.
  void remind_every(duration period);

  /// Every message that a channel has taken.
  const std::vector<received_call>& sent() {
    return outside().alerts;
  }

  boost::json::value notice(std::size_t index);
  /// The titles of the messages since the last call.
  titles news();

private:
  std::size_t read_ = 0;
};

}  // namespace tickring::harness
