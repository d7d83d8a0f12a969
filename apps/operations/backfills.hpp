#pragma once

#include <optional>
#include <string>

#include "apps/operations/context.hpp"
#include "apps/operations/paging.hpp"
#include "storage/flows/backfills.hpp"

namespace tickring::operations {

struct backfill_request {
  std::string from;               ///< With no offset, these are read in the job's zone.
  std::optional<std::string> to;  ///< Part of the range. Now unless given.
  int concurrency = 1;
  bool redo = false;
  bool dry_run = false;
};

/// One that was only counted, or has nothing to run, is not stored and has no id.
backfill start_backfill(context& call, const std::string& job, const backfill_request& request);

page<backfill> list_backfills(context& call, const std::optional<std::string>& job,
                              const page_request& request);
backfill get_backfill(context& call, std::int64_t id);
void cancel_backfill(context& call, std::int64_t id);

}  // namespace tickring::operations
