#pragma once

#include <boost/json/fwd.hpp>

#include "actors/alerts/channels/outbound.hpp"
#include "messages/model/monitoring_settings.hpp"
#include "storage/database.hpp"

namespace tickring::monitoring {

// Both throw `send_error`.

/// With its secrets' values, and the server's mail settings where it has none of its own.
channel_spec filled_in(channel_spec channel, storage::database& db, const monitoring_settings& settings);

/// Returns once the receiver has taken it. `channel` has been filled in.
void send_notice(const channel_spec& channel, const boost::json::object& notice, instant now,
                 const call_limits& limits);

}  // namespace tickring::monitoring
