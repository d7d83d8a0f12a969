#include "messages/model/routing_rules.hpp"

#include <algorithm>

#include "messages/model/service_url.hpp"

namespace tickring {
namespace {

bool is_usable(const executor_entry& executor) {
  return is_on_duty(executor) && executor.health != executor_health::unhealthy;
}

bool has_usable_executor(const roster_group* group) {
  return group != nullptr && std::ranges::any_of(group->executors, is_usable);
}

}  // namespace

std::vector<std::string> usable_addresses(const roster_group* group, const std::vector<std::string>& avoid) {
  if (group == nullptr) {
    return {};
  }
  std::vector<std::string> healthy;
  std::vector<std::string> unreachable;
  for (const auto& executor : group->executors) {
    if (is_usable(executor) && std::ranges::count(avoid, executor.address) == 0) {
      (takes_work(executor) ? healthy : unreachable).push_back(executor.address);
    }
  }
  return std::move(healthy.empty() ? unreachable : healthy);
}

const roster_group* find_service(const roster& executors, std::string_view name) {
  const auto* group = name.empty() ? nullptr : executors.find(name);
  return group != nullptr && group->access->spec.service ? group : nullptr;
}

std::optional<run_reason> why_unroutable(const roster& executors, const job& target) {
  using enum reason_code;
  const auto* group = executors.find(target.group);
  if (!has_usable_executor(group)) {
    const bool has_members =
        group != nullptr && !std::ranges::all_of(group->executors, &executor_entry::departed);
    return make_reason(has_members ? executors_unfit : no_executor, {{"group", target.spec.group}});
  }
  if (group->access->spec.service) {
    return make_reason(group_is_service, {{"group", target.spec.group}});
  }
  if (const auto name = service_called_by(target.spec).group; !name.empty()) {
    if (const auto* service = find_service(executors, name); !has_usable_executor(service)) {
      return make_reason(service == nullptr ? no_such_service : no_service_instance, {{"group", name}});
    }
  }
  return std::nullopt;
}

}  // namespace tickring
