#include "apps/import/group_plan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "apps/access/hashing.hpp"
#include "apps/operations/guard.hpp"
#include "messages/document/checks.hpp"
#include "messages/text/input_error.hpp"
#include "messages/text/words.hpp"
#include "storage/catalog/groups.hpp"
#include "storage/schema.hpp"

namespace tickring::import {
namespace {

/// Left for the groups that XXL-Job makes before the cutover.
constexpr std::int64_t spare_group_ids = 100;

}  // namespace

group_plan::group_plan(const operations::context& call, const snapshot& source,
                       const std::set<std::string>& cut_over, import_report& report)
    : source_(source), report_(report) {
  const operations::group_directory stored(call);
  for (const auto& group : stored.visible()) {
    taken_ids_.insert(group.id);
  }
  for (const auto& group : source.groups) {
    if (const auto* earlier = stored.find(group.app_name); earlier != nullptr && !earlier_token_) {
      earlier_token_ = earlier->token;
    }
  }
  // Of the groups that share an app name, those whose executors register under it have the first claim.
  auto groups = source.groups;
  std::ranges::stable_partition(groups, [](const source_group& group) { return !group.addresses; });
  std::map<std::string, std::int64_t> first_named;
  for (const auto& group : groups) {
    const auto [first, is_first] = first_named.emplace(group.app_name, group.id);
    if (!is_first && !group.addresses) {
      names_[group.id] = name_of(first->second);
      remark_on(group, fmt::format("it is merged into group {}, which has the same app name and executors",
                                   first->second));
      continue;
    }
    const auto name = is_first ? group.app_name : fmt::format("{}-{}", group.app_name, group.id);
    if (!is_first) {
      remark_on(group,
                fmt::format("it is named '{}', since group {} has the same app name", name, first->second));
    }
    try {
      if (cut_over.contains(name)) {
        ++report_.counts["groups_left_alone"];
      } else {
        plan(group, name, stored.find(name));
      }
      names_[group.id] = name;
    } catch (const input_error& error) {
      ++report_.counts["groups_left_out"];
      remark_on(group, fmt::format("it is left out, with its jobs: {}: {}", error.field(), error.what()));
    }
  }
}

void group_plan::plan(const source_group& group, const std::string& name,
                      const storage::group_record* stored) {
  auto wanted = stored != nullptr ? *stored : storage::group_record{.spec = {.name = name}};
  wanted.spec.description = group.title;
  if (!wanted.spec.discover) {
    wanted.spec.addresses = addresses_in(group.addresses.value_or(""));
  }
  check_group(wanted.spec);
  if (const auto token = group.token.empty() ? source_.executor_token : group.token;
      token && !token->empty()) {
    access::check_token_text(*token, "access_token");
    wanted.token = token;
  } else if (!token && !wanted.token) {
    wanted.token = earlier_token_;
  }
  if (group.addresses && addresses_in(*group.addresses).empty()) {
    remark_on(group,
              "its list of addresses is empty, so it takes the executors that register under its name");
  }
  if (stored == nullptr && !taken_ids_.contains(group.id)) {
    wanted.id = static_cast<group_id>(group.id);
  }
  if (wanted.id != group.id) {
    remark_on(group, "it has another id here, since this store had groups before: scripts must look it up");
  }
  if (stored != nullptr && stored->spec == wanted.spec && stored->token == wanted.token) {
    ++report_.counts["groups_unchanged"];
    return;
  }
  ++report_.counts[stored == nullptr ? "groups_created" : "groups_updated"];
  changes_.push_back({std::move(wanted), stored == nullptr});
}

void group_plan::remark_on(const source_group& group, std::string text) {
  report_.differences.push_back({fmt::format("group {} ({})", group.id, group.app_name), std::move(text)});
}

std::string group_plan::name_of(std::int64_t source_id) const {
  const auto found = names_.find(source_id);
  return found == names_.end() ? "" : found->second;
}

void group_plan::write(const operations::context& call) const {
  const auto above_all = names_.empty() ? 0 : names_.rbegin()->first + 1;
  storage::skip_ids_below(call.db, "groups", std::max(source_.next_group_id, above_all) + spare_group_ids);
  for (auto [wanted, is_new] : changes_) {
    if (is_new && wanted.id != builtin_group) {
      storage::add_group_as(call.db, wanted.id, wanted.spec);
    } else {
      wanted.id = storage::save_group(call.db, wanted.spec);
    }
    storage::save_group_tokens(call.db, wanted);
  }
}

}  // namespace tickring::import
