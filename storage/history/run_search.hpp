#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "storage/history/runs.hpp"

namespace tickring::storage {

/// A place in the history. Runs are ordered by their unique key, as the indexes on `runs` are.
struct run_key {
  due_time due_at{};
  job_id job = 0;
  std::int64_t occurrence = 0;

  auto operator<=>(const run_key&) const = default;
};

inline constexpr run_key end_of_history{due_time{std::chrono::seconds{1LL << 40}}};

struct found_run {
  run_key key;
  run_id id = 0;
};

struct search_result {
  std::vector<found_run> found;  ///< Latest first.
  std::optional<run_key> rest;   ///< Where to go on from. Unset once the search has reached the oldest run.
};

/// Up to `limit` matching runs that come before `before`. The work is bounded, so it may stop short.
search_result search_runs(database& db, const run_filter& filter, const run_key& before, std::size_t limit);

}  // namespace tickring::storage
