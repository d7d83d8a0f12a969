#include "actors/trigger/router.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "messages/model/roster.hpp"
#include "messages/model/service_url.hpp"
#include "messages/text/words.hpp"

namespace tickring {
namespace {

std::vector<std::string> usable_addresses(const roster_group* group, const std::vector<std::string>& avoid,
                                          executor_health health) {
  std::vector<std::string> addresses;
  if (group == nullptr) {
    return addresses;
  }
  for (const auto& executor : group->executors) {
    if (executor.health == health && is_on_duty(executor) &&
        std::ranges::count(avoid, executor.address) == 0) {
      addresses.push_back(executor.address);
    }
  }
  return addresses;
}

/// A failed probe may be stale, so such executors are tried when there is no other.
std::vector<std::string> best_addresses(const roster_group* group, const std::vector<std::string>& avoid) {
  auto healthy = usable_addresses(group, avoid, executor_health::healthy);
  return healthy.empty() ? usable_addresses(group, avoid, executor_health::unreachable) : healthy;
}

}  // namespace

void router::use(roster_ptr executors) {
  executors_ = std::move(executors);
  // Most rosters differ only by a heartbeat, and a hash ring is slow to build.
  std::erase_if(usual_choices_, [this](const auto& entry) {
    return best_addresses(executors_->find(entry.first), {}) != entry.second.addresses;
  });
}

route_decision router::decide(const route_request& request) {
  const auto& target = *request.job;
  route_decision decision{.run = request.run, .index = request.index, .revision = target.revision};
  const bool is_usual = request.avoid.empty() && request.only_on.empty();
  auto narrowed = is_usual ? choices{} : choices_for(request);
  auto& among = is_usual ? usual_choices_for(target.group) : narrowed;
  const auto& addresses = among.addresses;
  if (addresses.empty()) {
    decision.failure = why_none(request);
  } else if (executors_->find(target.group)->access->spec.service) {
    decision.failure =
        fmt::format("group '{}' is a service, which only HTTP jobs can call", target.spec.group);
  } else if (request.split || target.spec.route == route_strategy::busyover) {
    decision.address = addresses.front();
    decision.further.assign(addresses.begin() + 1, addresses.end());
  } else {
    decision.address = addresses[addresses.size() == 1 ? 0 : pick(request, among)];
  }
  if (target.group == builtin_group && !addresses.empty()) {
    check_service(request, decision);
  }
  return decision;
}

// The call is the built-in executor's dispatch, so a broadcast has a shard there for each instance.
void router::check_service(const route_request& request, route_decision& decision) {
  const auto service = service_called_by(request.job->spec).group;
  if (service.empty()) {
    return;
  }
  const auto* instances = instances_of(service);
  if (instances == nullptr || instances->addresses.empty()) {
    decision.address.clear();
    decision.failure = instances == nullptr
                           ? fmt::format("there is no group '{}' with `service: true`", service)
                           : fmt::format("the service '{}' has no instance that can take work", service);
  } else if (request.split) {
    decision.further.assign(instances->addresses.size() - 1, decision.address);
  }
}

std::string router::choose_instance(const trigger& marked) {
  auto* instances = instances_of(service_called_by(marked.job->spec).group);
  if (instances == nullptr || instances->addresses.empty()) {
    return {};
  }
  return instances->addresses[pick({.job = marked.job, .shard = marked.shard}, *instances)];
}

router::choices* router::instances_of(std::string_view service) {
  const auto* group = service.empty() ? nullptr : executors_->find(service);
  return group != nullptr && group->access->spec.service ? &usual_choices_for(group->access->id) : nullptr;
}

router::choices router::choices_for(const route_request& request) const {
  const auto* group = executors_->find(request.job->group);
  auto avoid = request.avoid;
  if (const auto allowed = pieces_of(request.only_on, "\n"); group != nullptr && !allowed.empty()) {
    for (const auto& executor : group->executors) {
      if (std::ranges::count(allowed, executor.address) == 0) {
        avoid.push_back(executor.address);
      }
    }
  }
  return {best_addresses(group, avoid)};
}

router::choices& router::usual_choices_for(group_id group) {
  const auto known = usual_choices_.find(group);
  return known != usual_choices_.end()
             ? known->second
             : usual_choices_[group] = {best_addresses(executors_->find(group), {})};
}

std::size_t router::pick(const route_request& request, choices& among) {
  const auto& target = *request.job;
  const auto count = among.addresses.size();
  switch (target.spec.route) {
    case route_strategy::round_robin:
      // Starting at the job's id spreads jobs that are due together.
      return turns_.try_emplace(target.id, target.id).first->second++ % count;
    case route_strategy::last:
      return count - 1;
    case route_strategy::random:
      return std::uniform_int_distribution<std::size_t>(0, count - 1)(random_);
    case route_strategy::consistent_hash:
      return (among.ring ? *among.ring : among.ring.emplace(among.addresses)).place(target.id);
    case route_strategy::least_frequent:
    case route_strategy::least_recent:
      return pick_least_used(target, among.addresses);
    case route_strategy::broadcast: {
      const auto own = std::ranges::find(among.addresses, request.preferred);
      return own != among.addresses.end() ? static_cast<std::size_t>(own - among.addresses.begin())
                                          : static_cast<std::size_t>(request.shard) % count;
    }
    case route_strategy::first:
    case route_strategy::failover:
    case route_strategy::busyover:
      break;
  }
  return 0;
}

std::size_t router::pick_least_used(const job& target, const std::vector<std::string>& addresses) {
  auto& before = usages_[target.id];
  const auto [lowest, highest] = std::ranges::minmax_element(before, {}, &usage::value_type::second);
  // A newcomer starts level with the least used, so that it does not take every run until it has caught up.
  const auto floor = before.empty() ? 0 : lowest->second;
  const auto ceiling = before.empty() ? 0 : highest->second;
  usage now;
  std::size_t least = 0;
  for (std::size_t index = 0; index < addresses.size(); ++index) {
    const auto known = before.find(addresses[index]);
    const auto value = now[addresses[index]] = known == before.end() ? floor : known->second;
    least = value < now[addresses[least]] ? index : least;
  }
  auto& chosen = now[addresses[least]];
  chosen = (target.spec.route == route_strategy::least_recent ? ceiling : chosen) + 1;
  before = std::move(now);
  return least;
}

std::string router::why_none(const route_request& request) const {
  const auto& name = request.job->spec.group;
  if (!request.only_on.empty()) {
    return "none of the executors that were named for this run can take it";
  }
  if (!request.avoid.empty()) {
    return fmt::format("no executor of group '{}' could be reached",
                       name.empty() ? builtin_group_name : name);
  }
  const auto* group = executors_->find(request.job->group);
  if (group != nullptr && std::ranges::count(group->executors, false, &executor_entry::departed) > 0) {
    return fmt::format("every executor of group '{}' is drained or unhealthy", name);
  }
  return fmt::format("group '{}' has no executor", name);
}

}  // namespace tickring
