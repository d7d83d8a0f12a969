#pragma once

#include <string>

#include "messages/model/monitoring_settings.hpp"
#include "storage/alerts/incidents.hpp"

namespace tickring {

// The steps from signals to notices. They keep nothing in memory, and each is a transaction that no other
// writer runs beside. So every node of a cluster may take them, and each notice is still made once.

/// Folds a batch of signals into incidents. Returns whether more are waiting.
bool fold_signals(storage::database& db, const monitoring_settings& settings, instant now);

/// Mends what a clock that was ahead has dated in the future, so that no notice waits for that time. It is
/// for a start too, and held signals then wait afresh.
void bring_back_from_future(storage::database& db, const monitoring_settings& settings, instant now);

/// Whether notices are due, and their incidents have had a moment to gather.
bool have_gathered(const storage::waiting_alerts& waiting, instant now);

/// Puts the notices that are due in the outbox. `zone` is the server's.
void post_notices(storage::database& db, const monitoring_settings& settings, const std::string& zone,
                  instant now);

}  // namespace tickring
