#pragma once

#include <future>
#include <list>
#include <stop_token>

#include "apps/operations/context.hpp"
#include "messages/model/monitoring_settings.hpp"
#include "storage/alerts/outbox.hpp"

namespace tickring::monitoring {

/// Takes messages from the outbox to their channels, each on a thread of its own, so that a channel which
/// hangs holds up no other. Only the caller's thread uses the store.
class courier {
public:
  /// Both must outlive it. `call` has the server's own rights.
  courier(operations::context& call, const monitoring_settings& settings)
      : call_(call), settings_(settings) {}

  /// Records what came of earlier sendings, and starts those that are due.
  void make_round();

  bool is_busy() const {
    return !under_way_.empty();
  }

  /// Gives the sendings under way a moment, and leaves the rest in the outbox.
  void finish();

private:
  struct sending {
    alert_message parcel;
    channel_kind kind = channel_kind::webhook;
    std::shared_future<void> outcome;
  };

  void settle_ended();
  std::future<void> start(const alert_message& parcel, const channel_spec& channel);

  operations::context& call_;
  const monitoring_settings& settings_;
  std::stop_source stop_;
  std::list<sending> under_way_;
};

}  // namespace tickring::monitoring
