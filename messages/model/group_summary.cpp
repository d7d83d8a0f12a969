#include "messages/model/group_summary.hpp"

#include <algorithm>

namespace tickring {

group_summaries summarize_groups(const roster& executors) {
  group_summaries summaries;
  for (const auto& [id, group] : executors.groups) {
    const bool works = std::ranges::any_of(group.executors, takes_work);
    summaries[id] = {
        .access = group.access,
        .has_working_executor = works,
        .has_lost_executors = !works && std::ranges::any_of(group.executors, &executor_entry::departed)};
  }
  return summaries;
}

}  // namespace tickring
