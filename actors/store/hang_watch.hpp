#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace tickring {

/// Tells, from a thread of its own, when a call to the store has lasted as long as a lease. The writer is
/// blocked in that call, and cannot say so itself.
class hang_watch {
public:
  /// `on_hang` is given the cause, once for each such call and before `time` returns.
  void start(std::function<void(const std::string&)> on_hang);

  template <class Call>
  auto time(const Call& call) {
    set_start(clock::now());
    try {
      auto reply = call();
      set_start(std::nullopt);
      return reply;
    } catch (...) {
      set_start(std::nullopt);
      throw;
    }
  }

private:
  using clock = std::chrono::steady_clock;

  void set_start(std::optional<clock::time_point> start);

  std::mutex mutex_;
  std::optional<clock::time_point> call_began_;
  std::jthread thread_;
};

}  // namespace tickring
