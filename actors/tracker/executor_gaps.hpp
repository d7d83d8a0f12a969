#pragma once

#include <map>
#include <set>
#include <vector>

#include "messages/model/roster.hpp"

namespace tickring {

/// The groups in which a run has found no executor to take it, and the runs that wait there for one.
class executor_gaps {
public:
  /// When the group's gap began. That is `now` if it had none.
  steady_time begin(group_id group, steady_time now);

  /// An executor of the group has accepted a trigger.
  void end(group_id group);

  bool empty() const {
    return gaps_.empty();
  }

  void add_waiting(group_id group, run_id run, steady_time now);
  void remove_waiting(group_id group, run_id run);

  /// The runs whose groups have a usable executor again. They no longer count as waiting.
  std::vector<run_id> take_those_with_executors(const roster& executors);

private:
  struct gap {
    steady_time began{};
    std::set<run_id> waiting;
  };

  std::map<group_id, gap> gaps_;
};

}  // namespace tickring
