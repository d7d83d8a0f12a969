#include <map>
#include <set>

#include "actors/upkeep_shell.hpp"
#include "storage/catalog/executors.hpp"

namespace tickring {
namespace {

constexpr duration between_look_ups{3000};

/// Each group that has `discover` goes round on its own: a look-up, a save if the list has changed, and a
/// wait. What is found goes into the store, so every node routes by it, and it outlasts an outage and a
/// restart.
class discovery_state {
public:
  using interface = discovery_actor;
  static constexpr const char* name = "discovery";

  discovery_state(interface::pointer self, upkeep_context_ptr context)
      : self_(self), context_(std::move(context)), calls_(self, context_->outside) {}

  interface::behavior_type make_behavior() {
    return {
        [](msg::ping) { return msg::done{}; },
        [this](const msg::groups_changed& changed) { watch_only(*changed.groups); },
        [this](msg::look_up due) { look_up(due.ticket); },
        [this](msg::members_found& found) { take_members(std::move(found)); },
        [this](msg::members_saved& saved) { take_saved(std::move(saved)); },
    };
  }

private:
  struct watch {
    group_ptr group;
    steady_time next_look_up{};
    /// A node writes only when its own view changes, so nodes that see different replicas do not take turns.
    std::optional<std::set<std::string>> saved;
    std::string trouble;
  };

  /// A group that has changed starts afresh under a new ticket, so an answer to the old question is dropped.
  void watch_only(const group_summaries& groups) {
    std::set<group_id> unchanged;
    std::erase_if(watches_, [&](const auto& entry) {
      const auto& watched = *entry.second.group;
      const auto current = groups.find(watched.id);
      if (current == groups.end() || *current->second.access != watched) {
        return true;
      }
      unchanged.insert(watched.id);
      return false;
    });
    for (const auto& [id, group] : groups) {
      if (group.access->spec.discover && !unchanged.contains(id)) {
        watches_[++last_ticket_] = {group.access};
        look_up(last_ticket_);
      }
    }
  }

  watch* find(std::uint64_t ticket) {
    const auto found = watches_.find(ticket);
    return found == watches_.end() ? nullptr : &found->second;
  }

  void look_up(std::uint64_t ticket) {
    auto* own = find(ticket);
    if (own == nullptr) {
      return;
    }
    own->next_look_up = context_->clock->now().steady + between_look_ups;
    calls_.start(
        call_pool::discovery, msg::members_found{ticket},
        [group = own->group](outside_services& outside, const std::stop_token& /*stop*/,
                             msg::members_found& found) { found.members = outside.look_up_members(*group); });
  }

  void take_members(msg::members_found found) {
    auto* own = find(found.ticket);
    if (own == nullptr) {
      return;
    }
    if (!found.failure.cause.empty() || found.members == own->saved) {
      return end_round(found.ticket, *own, found.failure.cause);
    }
    // Lists seldom change, so no connection is kept for them.
    calls_.start(
        call_pool::saving_members, msg::members_saved{found.ticket, std::move(found.members)},
        [open_store = context_->open_store, group = own->group->id, now = context_->clock->now().wall](
            outside_services& /*outside*/, const std::stop_token& /*stop*/, msg::members_saved& saved) {
          const auto db = open_store();
          db->write([&] { storage::save_discovered(*db, group, saved.members, now); });
        });
  }

  void take_saved(msg::members_saved saved) {
    auto* own = find(saved.ticket);
    if (own == nullptr) {
      return;
    }
    if (saved.failure.cause.empty()) {
      caf::anon_send(context_->node, msg::poke{});
      if (saved.members.empty()) {
        spdlog::warn("discovery finds no member of group {}", own->group->spec.name);
      }
      own->saved = std::move(saved.members);
    } else {
      // A commit that was cut off may have taken effect.
      own->saved.reset();
    }
    end_round(saved.ticket, *own, saved.failure.cause);
  }

  void end_round(std::uint64_t ticket, watch& own, const std::string& trouble) {
    if (std::exchange(own.trouble, trouble) != trouble) {
      if (trouble.empty()) {
        spdlog::info("discovery for group {} works again", own.group->spec.name);
      } else {
        spdlog::warn("cannot discover the members of group {}, so its last list stands: {}",
                     own.group->spec.name, trouble);
      }
    }
    const auto left = std::chrono::ceil<duration>(own.next_look_up - context_->clock->now().steady);
    self_->delayed_send(self_, std::max(left, duration{1}), msg::look_up{ticket});
  }

  interface::pointer self_;
  upkeep_context_ptr context_;
  blocking_calls<interface> calls_;
  std::map<std::uint64_t, watch> watches_;  ///< By ticket.
  std::uint64_t last_ticket_ = 0;
};

}  // namespace

discovery_actor spawn_discovery(caf::actor_system& system, const upkeep_context_ptr& context) {
  return system.spawn<shell<discovery_state>>(context);
}

}  // namespace tickring
