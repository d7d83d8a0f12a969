#include "actors/alerts/alert_sender.hpp"
#include "actors/alerts/start_sending.hpp"
#include "actors/upkeep_shell.hpp"

namespace tickring {
namespace {

/// The executor may be the very thing that is wrong.
constexpr duration logs_awaited_for{1500};
constexpr duration last_sendings_may_take{1000};

class alert_sender_state {
public:
  using interface = alert_sender_actor;
  static constexpr const char* name = "alert_sender";

  alert_sender_state(interface::pointer self, upkeep_context_ptr context)
      : self_(self),
        context_(std::move(context)),
        sender_(context_->monitoring, context_->open_store, *context_->clock,
                std::bind_front(&alert_sender_state::count_attempt, this)),
        calls_(self, context_->outside) {}

  interface::behavior_type make_behavior() {
    set_up_own_thread(*context_, "alert-sender");
    return {
        [](msg::ping) { return msg::done{}; },
        [this](msg::wake) { go_on(); },
        [this](msg::notices_posted) { go_on(); },
        [this](const msg::groups_changed& changed) { groups_ = changed.groups; },
        [this](msg::call_ended& ended) {
          sender_.attempt_ended(ended.ticket, std::move(ended.failure));
          go_on();
        },
        [this](msg::stop_upkeep) -> caf::result<msg::done> {
          auto reply = stopped_ = self_->make_response_promise<promise<msg::done>>();
          stop_by_ = context_->clock->now().steady + last_sendings_may_take;
          self_->delayed_send(self_, last_sendings_may_take, msg::wake{});
          go_on();
          return reply;
        },
    };
  }

private:
  void go_on() {
    if (!stop_by_) {
      make_round();
    } else if (stopped_.pending() && (!sender_.is_sending() || context_->clock->now().steady >= *stop_by_)) {
      sender_.finish();
      stopped_.deliver(msg::done{});
    }
  }

  void make_round() {
    auto round = sender_.make_round(*groups_);
    if (round.store_answered) {
      self_->send(context_->supervisor, msg::store_answered{std::move(round.default_channels)});
    }
    for (auto& alert : round.to_send) {
      fetch_logs_and_send(std::make_shared<outgoing_alert>(std::move(alert)));
    }
    // A round may come between two wakes. It sets a timer only if none is running that would do.
    const auto now = context_->clock->now().steady;
    if (wake_at_ <= now || wake_at_ > now + round.next_round_in) {
      wake_at_ = now + round.next_round_in;
      self_->delayed_send(self_, round.next_round_in, msg::wake{});
    }
  }

  void fetch_logs_and_send(const std::shared_ptr<outgoing_alert>& alert) {
    if (alert->wanted_logs.empty()) {
      return send(alert);
    }
    const auto awaited = std::make_shared<std::size_t>(alert->wanted_logs.size());
    for (const auto& wanted : alert->wanted_logs) {
      const auto take = [this, alert, awaited, wanted](const executor_answer& answer) {
        alert->add_log(wanted, answer);
        if (--*awaited == 0) {
          send(alert);
        }
      };
      self_
          ->request(context_->node, logs_awaited_for,
                    msg::ask_executor{{wanted.group->id, wanted.address}, wanted.question})
          .then(take, [take](const caf::error&) { take({}); });
    }
  }

  void send(const std::shared_ptr<const outgoing_alert>& alert) {
    start_sending(calls_, alert, context_->clock->now().wall);
  }

  void count_attempt(channel_kind kind, alert_message_fate fate) const {
    context_->board->measure([=](node_meters& meters) {
      ++meters.deliveries.at(static_cast<std::size_t>(kind)).at(static_cast<std::size_t>(fate));
    });
  }

  interface::pointer self_;
  upkeep_context_ptr context_;
  alert_sender sender_;
  blocking_calls<interface> calls_;
  std::shared_ptr<const group_summaries> groups_ = std::make_shared<const group_summaries>();
  steady_time wake_at_{};
  std::optional<steady_time> stop_by_;
  promise<msg::done> stopped_;
};

}  // namespace

alert_sender_actor spawn_alert_sender(caf::actor_system& system, const upkeep_context_ptr& context) {
  return spawn_blocking<alert_sender_state>(system, context);
}

}  // namespace tickring
