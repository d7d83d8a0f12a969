#pragma once

#include <boost/json/value.hpp>
#include <string>
#include <vector>

#include "messages/model/alert_message.hpp"
#include "messages/model/channel.hpp"
#include "messages/model/group_summary.hpp"
#include "messages/model/monitoring_settings.hpp"
#include "storage/database.hpp"

namespace tickring {

/// A log that an executor keeps, and whose end belongs in a notice.
struct wanted_log {
  std::size_t item = 0;  ///< Among the notice's `alerts`.
  group_ptr group;
  std::string address;
  executor_question question;
};

/// A message from the outbox, with all that the store can add to it.
struct outgoing_alert {
  std::uint64_t ticket = 0;  ///< Names this attempt to send it.
  channel_spec channel;      ///< Filled in.
  boost::json::object notice;
  std::vector<wanted_log> wanted_logs;

  void add_log(const wanted_log& wanted, const executor_answer& answer);
};

// Both throw `send_error`.

/// With its secrets' values, and the server's mail settings where it has none of its own.
channel_spec filled_in(channel_spec channel, storage::database& db, const monitoring_settings& settings);

outgoing_alert prepare_alert(storage::database& db, const alert_message& message, const channel_spec& channel,
                             const monitoring_settings& settings, const group_summaries& groups);

}  // namespace tickring
