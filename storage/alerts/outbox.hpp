#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "messages/model/alert_message.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

// Each channel's messages go out one at a time, in order, from whichever node claims them.

/// In the caller's transaction.
void add_to_outbox(database& db, const std::string& channel, const std::string& notice, instant now);

bool has_waiting_messages(database& db);

/// Up to `limit` messages whose turn it is. No other call returns them for half a minute.
std::vector<alert_message> claim_messages(database& db, instant now, std::size_t limit);

/// Records an attempt. `error` is empty if it succeeded, and `refused` says that the receiver will never
/// take this message, whatever it makes of the next.
alert_message_fate settle_message(database& db, const alert_message& sent, const std::string& error,
                                  bool refused, instant now);

struct channel_backlog {
  std::int64_t waiting = 0;
  instant oldest{};
  std::optional<std::string> last_error;
};

/// By channel, for those that have any.
std::map<std::string, channel_backlog> load_backlogs(database& db);

}  // namespace tickring::storage
