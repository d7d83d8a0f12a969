#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <string>

#include "messages/work.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Finds a run that an executor finished before a doubt began, whose log shows that it keeps logs. Nothing
/// indexes addresses, so the recent history is read. Doubts come for many executors at once, so one reading
/// serves them all, and is kept.
class earlier_run_search {
public:
  /// A recent dispatch that ran at `address`, and ended before `second`.
  std::optional<log_reference> find(database& db, const std::string& address, due_time second);

private:
  struct reading {
    due_time second{};
    std::size_t rows_read = 0;
    std::map<std::string, dispatch_id> latest;  ///< By address.
  };

  reading& reading_for(due_time second);

  std::deque<reading> readings_;
};

}  // namespace tickring::storage
