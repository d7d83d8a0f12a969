#pragma once

#include <memory>

#include "actors/alerts/outgoing_alert.hpp"
#include "actors/upkeep_shell.hpp"

namespace tickring {

/// The owner of `calls` then gets `call_ended` with the alert's ticket.
template <class Handle>
void start_sending(blocking_calls<Handle>& calls, const std::shared_ptr<const outgoing_alert>& alert,
                   instant now) {
  calls.start(
      call_pool::alerts, msg::call_ended{alert->ticket},
      [alert, now](outside_services& outside, const std::stop_token& stop, msg::call_ended& /*outcome*/) {
        outside.send_notice(alert->channel, alert->notice, now, stop);
      });
}

}  // namespace tickring
