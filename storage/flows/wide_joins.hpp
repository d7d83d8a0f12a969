#pragma once

#include <vector>

#include "messages/work.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// The joins with many parents for which these ends plainly change nothing: each is a success that the join
/// accepts, and another parent has yet to end. To judge such a join in full at each end would take quadratic
/// time.
std::vector<job_id> wide_joins_still_waiting(database& db, const std::vector<parent_end>& ends);

}  // namespace tickring::storage
