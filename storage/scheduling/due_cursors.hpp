#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "messages/due_query.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// For updating `cursors`: a job, and its next due time.
const table_shape& cursor_shape();

struct due_cursor {
  job_id job = 0;
  std::int64_t revision = 0;
  due_time next_due{};
};

struct due_cursors {
  std::vector<due_cursor> found;
  /// Where the limit ended the reading. Unset if it came to the horizon.
  std::optional<cursor_place> stopped_at;
};

/// Of the jobs in `partitions` that are not moving to another. Those in `set_back` count as named.
due_cursors read_due_cursors(database& db, const std::set<partition_id>& partitions, const due_query& query,
                             const std::set<job_id>& set_back);

/// A new job leaves no note, and may be due before the place where a reading goes on. This adds those above
/// `newest` to the jobs that such a query names, and moves `newest` past them.
void name_new_jobs(database& db, due_query& query, std::optional<job_id>& newest);

}  // namespace tickring::storage
