#include "messages/flows/slot_grants.hpp"

#include <algorithm>
#include <tuple>

namespace tickring {

std::vector<slot_change> choose_slot_holders(std::int64_t limit, std::int64_t held,
                                             std::vector<slot_change> waiting) {
  std::ranges::sort(waiting, {}, [](const slot_change& each) {
    return std::tuple(each.backfills, -each.priority, each.due_at, each.run);
  });
  const auto limit_for_backfills = limit > 1 ? limit - 1 : limit;
  std::vector<slot_change> chosen;
  for (const auto& each : waiting) {
    if (held + std::ssize(chosen) < (each.backfills ? limit_for_backfills : limit)) {
      chosen.push_back(each);
    }
  }
  return chosen;
}

}  // namespace tickring
