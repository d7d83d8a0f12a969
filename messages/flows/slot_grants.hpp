#pragma once

#include <cstdint>
#include <vector>

#include "messages/work.hpp"

namespace tickring {

/// Those of `waiting` that get a slot, in a group whose `max_running` is `limit` and where `held` are taken.
///
/// Live runs go before a backfill's, then the higher priority, the earlier due time and the lower id. A
/// backfill's runs leave a slot free for the next live run, if the group has more than one.
std::vector<slot_change> choose_slot_holders(std::int64_t limit, std::int64_t held,
                                             std::vector<slot_change> waiting);

}  // namespace tickring
