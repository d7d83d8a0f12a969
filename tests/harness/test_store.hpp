#pragma once

#include <functional>
#include <memory>
#include <string>

#include "storage/database.hpp"
#include "tests/harness/timeline.hpp"

namespace tickring::harness {

/// What goes wrong between a node and the store. Change it at any time.
struct store_faults {
  /// How long each plan and each group commit takes. The store's actor does nothing else meanwhile.
  time_span commit_takes{};
  /// How long a query takes. The actor that made it takes no further message until that time has passed.
  std::function<time_span(std::string_view sql)> query_takes;
  time_span time_in_queries{};  ///< The sum of those so far.
  bool disk_full = false;       ///< Writes are rolled back and fail; reads work.
  bool unreachable = false;     ///< Everything fails.
  /// This many of the next commits take effect, but throw `outcome_unknown`.
  int unconfirmed_commits = 0;
  /// A store that lies, to test a checker with: batched writes for which this is true are silently dropped.
  std::function<bool(const storage::table_shape&)> drops;
};

/// A migrated SQLite store in memory, whose ids are the same in every test.
std::unique_ptr<storage::database> new_test_store();

/// One node's connection to `store`, with the virtual clock and `faults`. All must outlive it.
std::unique_ptr<storage::database> connect_to_test_store(storage::database& store, const timeline& time,
                                                         store_faults& faults, bool shared);

}  // namespace tickring::harness
