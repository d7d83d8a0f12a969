#include <map>

#include "actors/registry/liveness.hpp"
#include "actors/shell.hpp"

namespace tickring {
namespace {

/// It also picks up a secret's new value, and the end of a token's rotation.
constexpr std::chrono::seconds between_roster_reads{2};
/// An executor that was taken off a list can still be asked about its open runs for this long.
constexpr std::chrono::hours unlisted_proxy_kept_for{1};

class registry_state {
public:
  using interface = registry_actor;
  static constexpr const char* name = "registry";

  registry_state(interface::pointer self, context_ptr context) : self_(self), context_(std::move(context)) {}

  interface::behavior_type make_behavior() {
    self_->delayed_send(self_, between_roster_reads, msg::wake{});
    return {
        [this](registration& heartbeat) -> caf::result<msg::done> {
          note(std::move(heartbeat));
          return sync_and_reply();
        },
        [this](msg::poke) -> caf::result<msg::done> { return sync_and_reply(); },
        [this](const msg::ask_executor& request) -> caf::result<executor_answer> {
          const auto known = known_.find(request.executor);
          if (known == known_.end() || known->second.unlisted_since) {
            return executor_answer{answer_kind::refused, "it is not among the group's executors"};
          }
          return self_->delegate(known->second.proxy, request.question);
        },
        [this](msg::health_changed& change) {
          const auto* group = stored_.find(change.executor.group);
          spdlog::log(change.health == executor_health::healthy ? spdlog::level::info : spdlog::level::warn,
                      "executor {} of group {} is {}{}{}", change.executor.address,
                      group != nullptr ? group->access->spec.name : "", name_of(change.health),
                      change.detail.empty() ? "" : ": ", change.detail);
          liveness_.set_health(change.executor, change.health, std::move(change.detail));
          publish();
        },
        [this](msg::wake) {
          for (auto& farewell : liveness_.expired(stored_, context_->clock->now().steady)) {
            unsaved_.try_emplace({farewell.group, farewell.address}, farewell);
          }
          sync();
          self_->delayed_send(self_, between_roster_reads, msg::wake{});
        },
        [this](msg::burst_over) { begin_sync(); },
    };
  }

private:
  struct known_executor {
    proxy_actor proxy;
    group_ptr group;
    executor_entry entry;
    std::optional<steady_time> unlisted_since;
  };

  void note(registration latest) {
    auto key = std::pair(latest.group, latest.address);
    unsaved_.insert_or_assign(std::move(key), std::move(latest));
  }

  promise<msg::done> sync_and_reply() {
    auto reply = waiting_.emplace_back(self_->make_response_promise<promise<msg::done>>());
    sync();
    return reply;
  }

  /// Whatever arrives during one sync shares the next, so a fleet that beats together costs two commits.
  void sync() {
    if (std::exchange(syncing_, true)) {
      return;
    }
    if (const auto rest = context_->board->rest_of_burst(context_->clock->now().wall); rest.count() > 0) {
      self_->delayed_send(self_, rest, msg::burst_over{});
    } else {
      begin_sync();
    }
  }

  void begin_sync() {
    msg::sync_roster request;
    for (auto& [key, each] : std::exchange(unsaved_, {})) {
      request.registrations.push_back(std::move(each));
    }
    in_sync_ = std::exchange(waiting_, {});
    self_->request(context_->store, caf::infinite, request)
        .then(
            [this, wrote = !request.registrations.empty()](roster& stored) {
              membership_changed_ = false;
              adopt(std::move(stored));
              if (wrote && membership_changed_) {
                context_->tell_peers(store_change::roster);
              }
              end_sync(msg::done{});
            },
            [this, request](const caf::error& error) {
              for (const auto& each : request.registrations) {
                unsaved_.try_emplace({each.group, each.address}, each);
              }
              end_sync(error);
            });
  }

  void end_sync(const auto& outcome) {
    syncing_ = false;
    for (auto& reply : std::exchange(in_sync_, {})) {
      reply.deliver(outcome);
    }
    if (!waiting_.empty()) {
      sync();
    }
  }

  void adopt(roster stored) {
    // A group that has not changed keeps its pointer, which is how the proxies can tell.
    for (auto& [id, group] : stored.groups) {
      if (const auto* before = stored_.find(id); before != nullptr && *before->access == *group.access) {
        group.access = before->access;
      }
    }
    stored_ = std::move(stored);
    publish();
  }

  void publish() {
    const auto now = context_->clock->now().steady;
    directory latest{std::make_shared<const roster>(liveness_.complete(stored_, now))};
    auto before = std::exchange(known_, {});
    for (const auto& [id, group] : latest.executors->groups) {
      for (const auto& entry : group.executors) {
        const executor_key key{id, entry.address};
        auto known = before.extract(key);
        known_.emplace(
            key, known ? update(std::move(known.mapped()), group.access, entry) : enrol(group.access, entry));
      }
    }
    for (auto& [key, unlisted] : before) {
      keep_or_retire(key, std::move(unlisted), now);
    }
    std::map<executor_key, proxy_actor> proxies;
    for (const auto& [key, known] : known_) {
      proxies.emplace_hint(proxies.end(), key, known.proxy);
    }
    latest.proxies = std::make_shared<const std::map<executor_key, proxy_actor>>(std::move(proxies));

    context_->board->post(latest.executors);
    self_->send(context_->tracker, latest);
    for (const auto* pool : {&context_->fast_pool, &context_->slow_pool}) {
      for (const auto& member : *pool) {
        self_->send(member, latest);
      }
    }
  }

  known_executor enrol(const group_ptr& group, const executor_entry& entry) {
    announce(*group, entry);
    auto proxy = spawn_proxy(self_->system(), context_, group, entry);
    // They fail together, and so the node hears of a proxy's failure too.
    self_->link_to(proxy);
    return {std::move(proxy), group, entry};
  }

  known_executor update(known_executor known, const group_ptr& group, const executor_entry& entry) {
    if (known.entry.departed != entry.departed) {
      announce(*group, entry);
    }
    if (known.group != group || known.entry != entry) {
      self_->send(known.proxy, msg::configure{group, entry});
    }
    return {std::move(known.proxy), group, entry};
  }

  void keep_or_retire(const executor_key& key, known_executor unlisted, steady_time now) {
    const auto since = unlisted.unlisted_since.value_or(now);
    if (now - since > unlisted_proxy_kept_for) {
      self_->unlink_from(unlisted.proxy);
      return self_->send_exit(unlisted.proxy, caf::exit_reason::user_shutdown);
    }
    auto entry = unlisted.entry;
    entry.departed = true;
    const auto group = unlisted.group;
    known_.emplace(key, update(std::move(unlisted), group, entry)).first->second.unlisted_since = since;
  }

  void announce(const group_access& group, const executor_entry& entry) {
    membership_changed_ = true;
    if (group.id != builtin_group) {
      spdlog::info("executor {} {} group {}", entry.address, entry.departed ? "has left" : "is in",
                   group.spec.name);
    }
  }

  interface::pointer self_;
  context_ptr context_;
  roster stored_;
  liveness liveness_;
  std::map<executor_key, known_executor> known_;
  std::map<std::pair<std::string, std::string>, registration> unsaved_;
  std::vector<promise<msg::done>> waiting_;
  std::vector<promise<msg::done>> in_sync_;
  bool syncing_ = false;
  bool membership_changed_ = false;
};

}  // namespace

registry_actor spawn_registry(caf::actor_system& system, const context_ptr& context) {
  return system.spawn<shell<registry_state>>(context);
}

}  // namespace tickring
