#pragma once

#include <boost/json/fwd.hpp>

#include "actors/alerts/channels/outbound.hpp"

namespace tickring::monitoring {

/// Returns once the receiver has taken it. `channel` has been filled in. Throws `send_error`.
void send_notice(const channel_spec& channel, const boost::json::object& notice, instant now,
                 const call_limits& limits);

}  // namespace tickring::monitoring
