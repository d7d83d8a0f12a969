#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "actors/alerts/outgoing_alert.hpp"
#include "actors/alerts/wary_clock.hpp"
#include "actors/repeated_task.hpp"
#include "messages/model/call_failure.hpp"
#include "storage/lazy_connection.hpp"

namespace tickring {

/// Claims messages from the outbox, and records what came of sending them. It blocks on the store, and what
/// fails there is logged and tried again in the next round. The sending itself is left to the caller.
class alert_sender {
public:
  using attempt_counter = std::function<void(channel_kind, alert_message_fate)>;

  struct round_outcome {
    std::vector<outgoing_alert> to_send;
    duration next_round_in{};
    bool store_answered = false;
    /// Set every few seconds, for the alert that the store is down.
    std::shared_ptr<const std::vector<channel_spec>> default_channels;
  };

  /// `clock` must outlive it.
  alert_sender(monitoring_settings settings, storage::database_opener open_store, const time_source& clock,
               attempt_counter count_attempt);

  /// Records the attempts that have ended, and claims the messages whose turn it is.
  round_outcome make_round(const group_summaries& groups);

  /// The next round records it.
  void attempt_ended(std::uint64_t ticket, call_failure failure);

  bool is_sending() const;

  /// Records all attempts. Those still under way count as failed, so the next start need not wait for their
  /// claims to run out.
  void finish();

private:
  struct attempt {
    alert_message message;
    channel_kind kind = channel_kind::webhook;
    std::optional<call_failure> outcome;
  };

  void claim(const group_summaries& groups, std::vector<outgoing_alert>& to_send);
  void record_ended();
  std::vector<channel_spec> read_default_channels();

  monitoring_settings settings_;
  storage::lazy_connection db_;
  wary_clock clock_;
  attempt_counter count_attempt_;
  repeated_task sending_{"Sending alerts"};
  std::map<std::uint64_t, attempt> attempts_;  ///< By ticket.
  std::uint64_t last_ticket_ = 0;
  steady_time next_channel_reading_{};
};

}  // namespace tickring
