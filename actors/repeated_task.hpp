#pragma once

#include <spdlog/spdlog.h>

#include <functional>
#include <string>
#include <utility>

namespace tickring {

/// Work that is done again and again, and whose failure is logged once for as long as it lasts.
class repeated_task {
public:
  /// `name` starts a sentence, as in "Sending alerts".
  explicit repeated_task(const char* name) : name_(name) {}

  /// Returns whether `work` threw nothing.
  bool attempt(const std::function<void()>& work) {
    try {
      work();
      return record({});
    } catch (const std::exception& failure) {
      return record(failure.what());
    }
  }

  /// For an attempt that was made elsewhere. `error` is empty if it succeeded, which is what this returns.
  bool record(const std::string& error) {
    if (std::exchange(last_error_, error) != error && !error.empty()) {
      spdlog::warn("{} failed, and will be tried again: {}", name_, error);
    }
    return error.empty();
  }

private:
  const char* name_;
  std::string last_error_;
};

}  // namespace tickring
