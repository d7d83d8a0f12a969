#pragma once

#include <boost/json/value.hpp>
#include <catch2/catch.hpp>
#include <string>
#include <vector>

#include "actors/alerts/condition_watch.hpp"
#include "actors/alerts/incident_steps.hpp"
#include "tests/harness/testbed.hpp"

namespace tickring::harness {

using namespace std::chrono_literals;
using titles = std::vector<std::string>;

/// The real actors, rules, desk and outbox, with an executor of the group `g` and the channel `ops`.
struct watched_testbed : testbed {
  struct message {
    instant at;
    std::string channel;
    boost::json::object notice;
  };

  explicit watched_testbed(const testbed_options& options = {});

  scripted_executor& executor;
  desk_settings desk;
  condition_watch conditions{"UTC", 1min, now().wall};
  bool receiver_is_up = true;
  std::vector<message> sent;

  void add_channel(const std::string& name, bool is_default = false);
  /// `keys` is the inside of a YAML flow mapping.
  void set_job(const std::string& keys, const std::string& name = "job");
  /// Lets time pass, and does each second what the server's alert thread does.
  void watch_for(std::chrono::seconds how_long);
  /// The titles of the messages since the last call.
  titles news();

private:
  std::size_t read_ = 0;
};

}  // namespace tickring::harness
