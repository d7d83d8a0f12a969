#pragma once

#include <boost/json/object.hpp>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "actors/alerts/incident_life.hpp"
#include "actors/alerts/outgoing_alert.hpp"
#include "messages/model/call_failure.hpp"

namespace tickring {

/// The alert that the store is down, and its recovery. It keeps all in memory, and never blocks.
///
/// It counts its own checks instead of reading a clock, so a process that was frozen blames no store.
class store_alarm {
public:
  static constexpr duration checked_every{1000};

  store_alarm(std::string node_name, std::string public_url);

  void set_channels(std::vector<channel_spec> default_channels);
  void note_answer();
  /// What the firing path last said of the store. Empty if it works.
  void note_trouble(std::string cause);

  /// Returns the messages to send now. Each must be followed by `attempt_ended`.
  std::vector<outgoing_alert> check(instant now);
  void attempt_ended(std::uint64_t ticket, const call_failure& failure);

private:
  struct waiting_message {
    outgoing_alert alert;
    int attempts = 0;
    int checks_until_due = 0;
    bool is_under_way = false;
  };

  void judge(instant now);
  void tell(notice_kind kind);

  std::string node_name_;
  std::string public_url_;
  std::vector<channel_spec> default_channels_;
  std::string trouble_;
  int checks_without_answer_ = 0;
  int troubled_checks_ = 0;  ///< Since the store last worked steadily.
  int good_checks_ = 0;      ///< In a row.
  std::optional<incident> outage_;
  std::vector<channel_spec> told_;                              ///< Of the outage.
  std::map<std::string, std::deque<waiting_message>> waiting_;  ///< By channel.
  std::uint64_t last_ticket_ = 0;
};

}  // namespace tickring
