#pragma once

#include <thread>
#include <vector>

#include "messages/model/monitoring_settings.hpp"
#include "messages/model/settings.hpp"
#include "storage/database.hpp"

namespace tickring {
class node;
}

namespace tickring::monitoring {

/// Starts the threads that keep the alerts, export traces and send the heartbeat. The references must
/// outlive them.
std::vector<std::jthread> start_watchers(const monitoring_settings& settings,
                                         const scheduler_settings& scheduling,
                                         const storage::database_opener& open_store, node& scheduler,
                                         const time_source& clock);

}  // namespace tickring::monitoring
