#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "storage/database.hpp"

namespace tickring::storage {

// Each channel's messages go out one at a time, in order, from whichever node claims them.

/// One message for one channel.
struct parcel {
  std::int64_t id = 0;
  std::string channel;
  std::string notice;
  instant created_at{};
  int attempts = 0;  ///< With the one that it was claimed for.
};

/// In the caller's transaction.
void add_to_outbox(database& db, const std::string& channel, const std::string& notice, instant now);

/// Up to `limit` messages whose turn it is. No other call returns them for half a minute.
std::vector<parcel> claim_parcels(database& db, instant now, std::size_t limit);

enum class parcel_fate { delivered, postponed, dropped };
constexpr std::array<std::string_view, 3> names_of(parcel_fate /*tag*/) {
  return {"delivered", "postponed", "dropped"};
}

/// Records an attempt. `error` is empty if it succeeded, and `refused` says that the receiver will never
/// take this message, whatever it makes of the next.
parcel_fate settle_parcel(database& db, const parcel& sent, const std::string& error, bool refused,
                          instant now);

struct channel_backlog {
  std::int64_t waiting = 0;
  instant oldest{};
  std::optional<std::string> last_error;
};

/// By channel, for those that have any.
std::map<std::string, channel_backlog> load_backlogs(database& db);

}  // namespace tickring::storage
