#pragma once

#include <string>

#include "storage/database.hpp"

namespace tickring {

struct desk_settings {
  duration remind_every = std::chrono::hours{1};
  std::string public_url;
  std::string zone = "UTC";
};

// The desk keeps nothing in memory, and each step is a transaction that no other writer runs beside. So every
// node of a cluster may work at it, and each notice is still made once.

/// Folds a batch of signals into incidents. Returns whether more are waiting.
bool file_signals(storage::database& db, const desk_settings& settings, instant now);

/// Puts the notices that are due in the outbox, once their incidents have had a moment to gather.
void post_notices(storage::database& db, const desk_settings& settings, instant now);

/// Closes the incidents of deleted jobs, and deletes old ones.
void tidy_incidents(storage::database& db, instant now);

}  // namespace tickring
