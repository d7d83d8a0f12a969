#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <random>

#include "tests/harness/message_log.hpp"
#include "tests/harness/outside_world.hpp"
#include "tests/harness/scripted_executor.hpp"
#include "tests/harness/test_store.hpp"

namespace tickring::harness {

class test_node;

/// All that the nodes of one testbed have in common.
struct surroundings {
  timeline time;
  std::unique_ptr<storage::database> store = new_test_store();
  bool shared_store = false;
  std::deque<execution> executions;
  std::map<std::string, scripted_executor> executors;  ///< By address.
  outside_world outside;
  std::vector<test_node*> nodes;
  std::optional<std::mt19937_64> shuffle;
  bool keeps_messages = true;
  bool prints_messages = false;
  message_log messages;

  /// Which of `count` things that could come next does.
  std::size_t pick(std::size_t count) {
    return shuffle && count > 1 ? (*shuffle)() % count : 0;
  }
};

}  // namespace tickring::harness
