#include "actors/tracker/executor_gaps.hpp"

#include "messages/model/routing_rules.hpp"

namespace tickring {

steady_time executor_gaps::begin(group_id group, steady_time now) {
  return gaps_.try_emplace(group, gap{now}).first->second.began;
}

void executor_gaps::end(group_id group) {
  if (const auto found = gaps_.find(group); found != gaps_.end() && found->second.waiting.empty()) {
    gaps_.erase(found);
  }
}

void executor_gaps::add_waiting(group_id group, run_id run, steady_time now) {
  begin(group, now);
  gaps_.at(group).waiting.insert(run);
}

void executor_gaps::remove_waiting(group_id group, run_id run) {
  if (const auto found = gaps_.find(group); found != gaps_.end()) {
    found->second.waiting.erase(run);
  }
}

std::vector<run_id> executor_gaps::take_those_with_executors(const roster& executors) {
  std::vector<run_id> runs;
  for (auto& [group, open] : gaps_) {
    if (!open.waiting.empty() && has_usable_executor(executors.find(group))) {
      runs.insert(runs.end(), open.waiting.begin(), open.waiting.end());
      open.waiting.clear();
    }
  }
  return runs;
}

}  // namespace tickring
