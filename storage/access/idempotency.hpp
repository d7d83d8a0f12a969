#pragma once

#include <optional>
#include <string>

#include "messages/model/rights.hpp"
#include "messages/model/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

// Both in the caller's transaction.

/// The run that the user's request with this key started, in the last day. Forgets older keys.
std::optional<run_id> recall_idempotency_key(database& db, user_id user, const std::string& key, instant now);

void remember_idempotency_key(database& db, user_id user, const std::string& key, run_id started,
                              instant now);

}  // namespace tickring::storage
