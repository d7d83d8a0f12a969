#include "apps/operations/clear_history.hpp"

#include <boost/json/value.hpp>

#include "apps/operations/audit.hpp"
#include "apps/operations/guard.hpp"
#include "messages/time/time_text.hpp"
#include "storage/history/run_search.hpp"
#include "storage/history/runs.hpp"
#include "storage/records/tally.hpp"

namespace tickring::operations {
namespace {

constexpr std::chrono::seconds longest_clearing{20};

}  // namespace

void clear_history(context& call, const history_to_clear& what) {
  storage::run_filter filter{.groups = scope_of(call, what.group, group_role::edit), .until = what.before};
  std::optional<group_id> job_group;
  if (what.job) {
    const auto target = authorized_job(call, group_role::edit, *what.job);
    filter.job = target.id;
    job_group = target.group;
  }
  boost::json::object terms{{"keep_latest", what.keep_latest}};
  if (what.before) {
    terms["before"] = format_time(*what.before);
  }
  call.db.write([&] {
    record_changes(call, {describe_change("history.clear", what.job.value_or(what.group.value_or("(all)")),
                                          terms, nullptr, job_group)});
  });
  while (storage::tally_new_runs(call.db, call.now())) {
  }
  const auto deadline = std::chrono::steady_clock::now() + longest_clearing;
  std::size_t seen = 0;
  for (std::optional next = storage::end_of_history; next;) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw refusal(refusal_kind::unavailable,
                    "only a part of so large a history was cleared: call it again");
    }
    storage::search_result page;
    call.db.read([&] { page = storage::search_runs(call.db, filter, *next, storage::max_run_page); });
    std::vector<run_id> ids;
    for (const auto& found : page.found) {
      if (++seen > what.keep_latest) {
        ids.push_back(found.id);
      }
    }
    storage::erase_ended_runs(call.db, ids);
    next = page.rest;
  }
}

}  // namespace tickring::operations
