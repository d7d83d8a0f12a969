#pragma once

#include <set>
#include <utility>
#include <vector>

#include "messages/model/run.hpp"

namespace tickring {

/// The line of runs that are late, as after an outage. They leave it in the order of their due times, and at
/// a pace that executors can take.
class late_starts {
public:
  static constexpr duration between_starts{1};

  void add(due_time due_at, run_id run, steady_time now);

  bool empty() const {
    return line_.empty();
  }

  /// Those whose turn has come.
  std::vector<run_id> take_turns(steady_time now);

private:
  std::set<std::pair<due_time, run_id>> line_;
  steady_time last_turn_{};
};

}  // namespace tickring
