#pragma once

#include <map>

#include "messages/model/roster.hpp"

namespace tickring {

/// What the work beside the firing path needs to know of a group. It stays the same while executors come and
/// go, as long as one of them takes work.
struct group_summary {
  group_ptr access;
  bool has_working_executor = false;
  /// It has no working executor, and one that has left or fallen silent.
  bool has_lost_executors = false;

  bool operator==(const group_summary&) const = default;
};

using group_summaries = std::map<group_id, group_summary>;

group_summaries summarize_groups(const roster& executors);

}  // namespace tickring
