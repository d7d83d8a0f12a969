#pragma once

#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <string>
#include <vector>

#include "messages/interfaces.hpp"
#include "tests/harness/testbed.hpp"

template <tickring::named_enum Enum>
struct Catch::StringMaker<Enum> {
  static std::string convert(Enum value) {
    return std::string(tickring::name_of(value));
  }
};

namespace tickring::harness {

using namespace std::chrono_literals;
using Catch::Contains;

/// Due times, as seconds after the origin.
using times = std::vector<std::int64_t>;

/// From `first` to `last`.
times each_second(std::int64_t first, std::int64_t last);

/// A node with one stock executor, `http://a/`, in the group `g`. Most cases have one job, `j`.
struct fixture : testbed {
  explicit fixture(const testbed_options& options = {});

  scripted_executor& a;

  /// Creates or updates a job of group `g`. `keys` is the inside of a YAML flow mapping.
  void set_job(const std::string& keys, const std::string& name = "j");
  /// Crashes the node, and starts it after `outage`.
  void crash_for(time_span outage);
  /// Runs `j` by hand, until its trigger's reply would have come.
  run_id run_now(const std::string& name = "j");
  /// Runs `j` by hand to its end, so that the executor has a log to serve as a control.
  void leave_an_earlier_run();

  /// The due time of each execution that started, in the order they arrived.
  times started(const std::string& name = "j");
  /// The same, but the second in which each started.
  times start_seconds(const std::string& name = "j");
  /// A letter for each execution's executor: `a` for `http://a/`.
  std::string places(const std::string& name = "j");
  /// The states of the stored runs that are due by now, with spaces between.
  std::string states(const std::string& name = "j");
  run_state state_of(run_id id);
  /// The stored run due at that second.
  run run_due(std::int64_t second, const std::string& name = "j");
};

}  // namespace tickring::harness
