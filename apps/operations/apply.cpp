#include "apps/operations/apply.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "apps/operations/change_plan.hpp"
#include "messages/text/input_error.hpp"
#include "storage/catalog/job_queries.hpp"
#include "storage/slices.hpp"

namespace tickring::operations {
namespace {

/// Gives each name's place and its job, if it has one. Only a slice of the jobs is in memory at a time.
void visit_stored_jobs(context& call, const std::vector<std::string>& names,
                       const std::function<void(std::size_t, std::optional<storage::job_record>)>& visit) {
  std::size_t index = 0;
  for (const auto slice : storage::slices_of(names)) {
    auto stored = storage::find_jobs_named(call.db, call.zone, std::vector(slice.begin(), slice.end()));
    for (const auto& name : slice) {
      auto found = stored.extract(name);
      visit(index++, found ? std::optional(std::move(found.mapped())) : std::nullopt);
    }
  }
}

void plan_deletions(context& call, change_plan& plan, const std::vector<std::string>& names) {
  plan.make_room_for(names.size());
  visit_stored_jobs(call, names, [&plan](std::size_t /*index*/, std::optional<storage::job_record> stored) {
    if (stored) {
      plan.delete_job(std::move(*stored));
    }
  });
}

void plan_pruning(context& call, change_plan& plan, const std::vector<std::string>& kept_names,
                  const std::optional<std::string>& only_group) {
  const std::unordered_set<std::string_view> kept(kept_names.begin(), kept_names.end());
  auto names = storage::list_job_names(call.db, scope_of(call, only_group, group_role::edit));
  std::erase_if(names, [&kept](const std::string& name) { return kept.contains(name); });
  plan_deletions(call, plan, names);
}

}  // namespace

void require_editor_somewhere(const context& call) {
  if (const auto edited = scope_of(call, {}, group_role::edit); edited && edited->empty()) {
    throw refusal(refusal_kind::forbidden, "applying a document takes the editor role in a group");
  }
}

apply_result apply(context& call, const jobs_document& document, const apply_options& options) {
  require_editor_somewhere(call);
  if (options.prune_group && !options.prune) {
    throw input_error("a group is named only to limit pruning, and pruning was not asked for", "group");
  }
  std::vector<std::string> names;
  names.reserve(document.jobs.size());
  for (const auto& spec : document.jobs) {
    names.push_back(spec.name);
  }
  const auto fill = [&](change_plan& plan) {
    for (std::size_t index = 0; index < document.groups.size(); ++index) {
      plan.put_group(document.groups[index], fmt::format("groups[{}]", index));
    }
    for (std::size_t index = 0; index < document.calendars.size(); ++index) {
      plan.declare_calendar(document.calendars[index], fmt::format("calendars[{}]", index));
    }
    for (std::size_t index = 0; index < document.channels.size(); ++index) {
      plan.put_channel(document.channels[index], fmt::format("channels[{}]", index));
    }
    plan.make_room_for(names.size());
    visit_stored_jobs(call, names, [&](std::size_t index, std::optional<storage::job_record> stored) {
      plan.put_job(document.jobs[index], std::move(stored), fmt::format("jobs[{}]", index));
    });
    plan_deletions(call, plan, options.also_delete);
    if (options.prune) {
      plan_pruning(call, plan, names, options.prune_group);
    }
  };
  return change_plan::carry_out(call, fill, options.dry_run);
}

jobs_document export_document(context& call, const std::optional<std::string>& group) {
  const storage::job_filter filter{.groups = scope_of(call, group)};
  jobs_document document;
  call.db.read([&] {
    if (call.caller.rights.admin) {
      for (auto& [name, spec] : storage::load_channels(call.db)) {
        document.channels.push_back(std::move(spec));
      }
    }
    for (auto& record : storage::load_calendars(call.db)) {
      document.calendars.push_back(std::move(record.spec));
    }
    for (auto& record : group_directory(call).visible()) {
      if (record.id != builtin_group && (!group || record.spec.name == *group)) {
        document.groups.push_back(std::move(record.spec));
      }
    }
    for (auto& record :
         storage::list_jobs(call.db, call.zone, filter, {}, std::numeric_limits<job_id>::max())) {
      if (record.paused) {
        record.spec.paused = true;
      }
      document.jobs.push_back(std::move(record.spec));
    }
  });
  return document;
}

}  // namespace tickring::operations
