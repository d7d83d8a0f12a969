#include <algorithm>

#include "actors/repeated_task.hpp"
#include "actors/upkeep_shell.hpp"

namespace tickring {
namespace {

/// A node that has given no good pulse for this long is not well.
constexpr duration pulse_counts_for{5000};
constexpr duration missed_heartbeat_repeated_after{2000};

class heartbeat_state {
public:
  using interface = heartbeat_actor;
  static constexpr const char* name = "heartbeat";

  heartbeat_state(interface::pointer self, upkeep_context_ptr context)
      : self_(self), context_(std::move(context)), calls_(self, context_->outside) {}

  interface::behavior_type make_behavior() {
    return {
        [](msg::ping) { return msg::done{}; },
        [this](msg::wake) {
          if (context_->clock->now().steady >= well_until_) {
            return wait_for_next(false);
          }
          calls_.start(call_pool::heartbeat, msg::call_ended{},
                       [](outside_services& outside, const std::stop_token& stop,
                          msg::call_ended& /*outcome*/) { outside.send_heartbeat(stop); });
        },
        [this](const msg::pulse& pulse) {
          const bool is_well = pulse.phase == node_phase::scheduling && pulse.trouble.empty();
          well_until_ = is_well ? context_->clock->now().steady + pulse_counts_for : steady_time{};
        },
        [this](const msg::call_ended& ended) { wait_for_next(beating_.record(ended.failure.cause)); },
    };
  }

private:
  void wait_for_next(bool was_sent) {
    const auto interval = context_->monitoring.heartbeat_interval;
    self_->delayed_send(self_, was_sent ? interval : std::min(interval, missed_heartbeat_repeated_after),
                        msg::wake{});
  }

  interface::pointer self_;
  upkeep_context_ptr context_;
  blocking_calls<interface> calls_;
  repeated_task beating_{"The heartbeat"};
  steady_time well_until_{};
};

}  // namespace

heartbeat_actor spawn_heartbeat(caf::actor_system& system, const upkeep_context_ptr& context) {
  return system.spawn<shell<heartbeat_state>>(context);
}

}  // namespace tickring
