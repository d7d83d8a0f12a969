#pragma once

#include <boost/json/value.hpp>
#include <catch2/catch.hpp>
#include <string>
#include <vector>

#include "actors/alerts/alert_judge.hpp"
#include "tests/harness/testbed.hpp"

namespace tickring::harness {

using namespace std::chrono_literals;
using titles = std::vector<std::string>;

/// The real actors, rules and outbox, with an executor of the group `g` and the channel `ops`.
struct watched_testbed : testbed {
  struct message {
    instant at;
    std::string channel;
    boost::json::object notice;
  };

  explicit watched_testbed(const testbed_options& options = {});

  scripted_executor& executor;
  monitoring_settings monitoring;
  std::optional<alert_judge> judge;
  bool receiver_is_up = true;
  std::vector<message> sent;

  void start_judge();
  void add_channel(const std::string& name, bool is_default = false);
  /// `keys` is the inside of a YAML flow mapping.
  void set_job(const std::string& keys, const std::string& name = "job");
  /// Lets time pass, and does each second what the server's alert thread does.
  void watch_for(std::chrono::seconds how_long);
  /// The titles of the messages since the last call.
  titles news();

private:
  struct bed_clock final : time_source {
    explicit bed_clock(const testbed& own) : bed(own) {}
    moment now() const override {
      return bed.now();
    }
    const testbed& bed;
  };

  bed_clock clock_{*this};
  timeline unused_time_;
  store_faults no_faults_;
  std::size_t read_ = 0;
};

}  // namespace tickring::harness
