#include "actors/registry/directory.hpp"
#include "actors/shell.hpp"
#include "actors/trigger/router.hpp"

namespace tickring {
namespace {

class trigger_state {
public:
  using interface = trigger_actor;
  static constexpr const char* name = "trigger";

  trigger_state(interface::pointer self, context_ptr context)
      : self_(self),
        context_(std::move(context)),
        router_(directory_.executors(),
                static_cast<std::uint32_t>(context_->clock->now().wall.time_since_epoch().count()) +
                    self->id()) {}

  interface::behavior_type make_behavior() {
    return {
        [this](const msg::route& batch) { route(batch.requests); },
        [this](const msg::roster_changed& changed) {
          directory_.apply(changed);
          router_.follow(*changed.change);
        },
    };
  }

private:
  void route(const std::vector<route_request>& requests) {
    std::vector<route_decision> decisions;
    decisions.reserve(requests.size());
    for (const auto& request : requests) {
      auto decision = router_.decide(request);
      if (request.job->spec.route == route_strategy::busyover && !decision.address.empty() &&
          !context_->network->traits_of({request.job->group, decision.address}).in_process) {
        find_idle(request.job, decision);
      } else {
        decisions.push_back(std::move(decision));
      }
    }
    if (!decisions.empty()) {
      mark_and_send(std::move(decisions));
    }
  }

  /// Asks the decision's executors in turn, and keeps the first on which the job is idle.
  void find_idle(const job_ptr& target, const route_decision& decision) {
    const auto* proxy = directory_.find({target->group, decision.address});
    if (proxy == nullptr) {
      return heard_idle(target, decision, false);
    }
    self_->request(*proxy, caf::infinite, executor_question{.kind = question_kind::idle, .job = target->id})
        .then(
            [=, this](const executor_answer& answer) {
              heard_idle(target, decision, answer.kind == answer_kind::yes);
            },
            [=, this](const caf::error&) { heard_idle(target, decision, false); });
  }

  void heard_idle(const job_ptr& target, route_decision decision, bool idle) {
    if (!idle && !decision.further.empty()) {
      decision.address = decision.further.front();
      decision.further.erase(decision.further.begin());
      return find_idle(target, decision);
    }
    decision.further.clear();
    if (!idle) {
      decision.address.clear();
      decision.failure = make_reason(reason_code::no_idle_executor, {{"group", target->spec.group}});
    }
    mark_and_send({std::move(decision)});
  }

  void mark_and_send(std::vector<route_decision> decisions) {
    self_->request(context_->tracker, caf::infinite, msg::ask_marks{std::move(decisions)})
        .then(
            [this](msg::cleared& marked) {
              for (auto& batch : marked.batches) {
                hand_to_proxy(std::move(batch));
              }
            },
            // Only if the tracker has ended, and this actor is about to.
            [](const caf::error&) {});
  }

  void hand_to_proxy(executor_batch<trigger> batch) {
    for (auto& marked : batch.items) {
      marked.instance = router_.choose_instance(marked);
    }
    if (const auto* proxy = directory_.find(batch.executor)) {
      self_->send(*proxy, msg::stage{std::move(batch.items)});
    } else {
      self_->send(context_->tracker, msg::deliveries{withdrawn_reports(batch.items)});
    }
  }

  interface::pointer self_;
  context_ptr context_;
  directory directory_;
  router router_;
};

}  // namespace

trigger_actor spawn_trigger(caf::actor_system& system, const context_ptr& context) {
  return system.spawn<shell<trigger_state>>(context);
}

}  // namespace tickring
