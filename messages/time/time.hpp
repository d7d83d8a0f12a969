#pragma once

#include <chrono>

namespace tickring {

using instant = std::chrono::sys_time<std::chrono::microseconds>;
using due_time = std::chrono::sys_seconds;
using duration = std::chrono::milliseconds;
using steady_time = std::chrono::steady_clock::time_point;

/// The second that `when` falls in.
constexpr due_time second_of(instant when) {
  return std::chrono::floor<std::chrono::seconds>(when);
}

/// Computed due times round up, so that nothing starts early.
constexpr due_time round_up(instant when) {
  return std::chrono::ceil<std::chrono::seconds>(when);
}

/// One reading of both clocks. The wall clock says what is due; the steady one measures how long things take.
struct moment {
  instant wall;
  steady_time steady;
};

/// Where the time comes from. Tests replace it.
class time_source {
public:
  virtual ~time_source() = default;
  virtual moment now() const = 0;
};

class system_time final : public time_source {
public:
  moment now() const override {
    return {std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now()),
            std::chrono::steady_clock::now()};
  }
};

}  // namespace tickring
