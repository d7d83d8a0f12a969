#include "actors/discovery/discovery.hpp"

#include <spdlog/spdlog.h>

#include <future>
#include <map>

#include "actors/node/node.hpp"
#include "actors/pause_for.hpp"
#include "actors/process/quiet_thread.hpp"
#include "actors/upkeep/live/discovery_sources.hpp"
#include "storage/catalog/executors.hpp"

namespace tickring {
namespace {

constexpr std::chrono::seconds between_look_ups{3};
constexpr std::chrono::milliseconds between_rounds{200};

class discoverer {
public:
  discoverer(node& scheduler, std::unique_ptr<storage::database> db, const time_source& clock,
             std::filesystem::path ca_file)
      : scheduler_(scheduler), db_(std::move(db)), clock_(clock), ca_file_(std::move(ca_file)) {}

  void make_round() {
    const auto known = scheduler_.executors();
    if (!known) {
      return;
    }
    // A group that has changed starts afresh, and an answer to the old question is dropped.
    auto before = std::exchange(watches_, {});
    for (const auto& [id, group] : known->groups) {
      if (group.access->spec.discover) {
        auto earlier = before.extract(group.access);
        advance(group.access, watches_[group.access] = earlier ? std::move(earlier.mapped()) : watch{});
      }
    }
  }

private:
  using members = std::set<std::string>;

  struct watch {
    std::future<members> answer;
    steady_time next_look_up{};
    /// A node writes only when its own view changes, so nodes that see different replicas do not take turns.
    std::optional<members> saved;
    std::string trouble;
  };

  void advance(const group_ptr& group, watch& own) {
    try {
      if (own.answer.valid() && own.answer.wait_for(duration::zero()) == std::future_status::ready) {
        adopt(*group, own.answer.get(), own);
      }
      if (!own.answer.valid() && clock_.now().steady >= own.next_look_up) {
        own.next_look_up = clock_.now().steady + between_look_ups;
        own.answer = begin_look_up(group);
      }
    } catch (const std::runtime_error& failure) {
      if (std::exchange(own.trouble, failure.what()) != own.trouble) {
        spdlog::warn("cannot discover the members of group {}, so its last list stands: {}", group->spec.name,
                     own.trouble);
      }
    }
  }

  /// On a thread of its own, as a name server cannot be interrupted, and must delay no other group and no
  /// stop.
  std::future<members> begin_look_up(const group_ptr& group) const {
    const auto task = std::make_shared<std::packaged_task<members()>>(
        [group, ca_file = ca_file_] { return look_up_members(*group, ca_file); });
    auto answer = task->get_future();
    quiet_thread("discovery", [task] { (*task)(); }).detach();
    return answer;
  }

  void adopt(const group_access& group, members found, watch& own) {
    if (found != own.saved) {
      db_->write([&] { storage::save_discovered(*db_, group.id, found, clock_.now().wall); });
      scheduler_.poke();
      if (found.empty()) {
        spdlog::warn("discovery finds no member of group {}", group.spec.name);
      }
      own.saved = std::move(found);
    }
    if (!std::exchange(own.trouble, {}).empty()) {
      spdlog::info("discovery for group {} works again", group.spec.name);
    }
  }

  node& scheduler_;
  std::unique_ptr<storage::database> db_;
  const time_source& clock_;
  std::filesystem::path ca_file_;
  std::map<group_ptr, watch> watches_;
};

}  // namespace

std::jthread start_discovery(node& scheduler, const storage::database_opener& open_store,
                             const time_source& clock, const std::filesystem::path& ca_file) {
  return std::jthread(
      [rounds = discoverer(scheduler, open_store(), clock, ca_file)](const std::stop_token& stop) mutable {
        while (pause_for(stop, between_rounds)) {
          rounds.make_round();
        }
      });
}

}  // namespace tickring
