#include "apps/operations/backfills.hpp"

#include <fmt/core.h>

#include "apps/operations/audit.hpp"
#include "apps/operations/effects.hpp"
#include "apps/operations/guard.hpp"
#include "messages/document/values.hpp"
#include "messages/time/time_text.hpp"

namespace tickring::operations {
namespace {

backfill authorized_backfill(const context& call, group_role needed, std::int64_t id) {
  auto found = storage::find_backfill(call.db, id);
  authorize(call, needed, found ? std::optional(found->job_group) : std::nullopt, "backfill",
            std::to_string(id));
  return std::move(*found);
}

void require_no_backfill(const context& call, const job& target) {
  if (const auto running = storage::running_backfill_of(call.db, target.id)) {
    throw refusal(
        refusal_kind::conflict,
        fmt::format("backfill {} of this job is still running: let it end, or cancel it", running->id));
  }
}

backfill_plan plan_requested(const context& call, const storage::job_record& target,
                             const backfill_request& request) {
  const auto& zone = target.spec.schedule.zone.empty() ? call.zone : target.spec.schedule.zone;
  const auto now = second_of(call.now());
  const auto from = within("from", [&] { return round_up(parse_instant(request.from, zone)); });
  auto to = request.to ? within("to", [&] { return parse_last_second(*request.to, zone); }) : now;
  if (from > now) {
    throw input_error("a backfill is of the past, and this time is still to come", "from");
  }
  if (to < from) {
    throw input_error("the range ends before it starts", "to");
  }
  // From its cursor on, due times are the schedule's to run.
  to = std::min({to, now, target.next_due.value_or(due_time::max()) - std::chrono::seconds{1}});
  auto plan = storage::plan_backfill(call.db, target, call.zone, from, to, request.redo);
  plan.summary.concurrency = request.concurrency;
  plan.summary.created_by = call.caller.name;
  plan.summary.created_at = call.now();
  return plan;
}

}  // namespace

backfill start_backfill(context& call, const std::string& job, const backfill_request& request) {
  const auto target = authorized_job(call, group_role::operate, job);
  // Checked before the count as well as after it, or one that ended meanwhile would leave the count stale.
  require_no_backfill(call, target);
  const auto plan = plan_requested(call, target, request);
  if (request.dry_run || plan.times.empty()) {
    return plan.summary;
  }
  std::int64_t id = 0;
  call.db.write([&] {
    require_no_backfill(call, target);
    id = storage::start_backfill(call.db, plan, call.now());
    const boost::json::object after{{"backfill", id},
                                    {"from", format_time(plan.summary.from)},
                                    {"to", format_time(plan.summary.to)},
                                    {"total", plan.summary.total}};
    record_changes(call, {describe_change("job.backfill", job, nullptr, after, target.group)});
  });
  await_notes(call, {});
  return get_backfill(call, id);
}

page<backfill> list_backfills(context& call, const std::optional<std::string>& job,
                              const page_request& request) {
  storage::backfill_filter filter{.groups = scope_of(call)};
  if (job) {
    filter.job = authorized_job(call, group_role::view, *job).id;
  }
  filter.below_id = request.after_id();
  return cut_page(storage::list_backfills(call.db, filter, request.rows_to_read()), request,
                  [](const backfill& each) { return std::to_string(each.id); });
}

backfill get_backfill(context& call, std::int64_t id) {
  return authorized_backfill(call, group_role::view, id);
}

void cancel_backfill(context& call, std::int64_t id) {
  std::vector<storage::note_id> notes;
  call.db.write([&] {
    const auto target = authorized_backfill(call, group_role::operate, id);
    if (target.state == backfill_state::done) {
      throw refusal(refusal_kind::conflict, fmt::format("backfill {} is over already", id));
    }
    if (target.state == backfill_state::running) {
      notes = storage::cancel_backfill(call.db, target, call.caller.name, call.now());
      record_changes(call,
                     {describe_change("job.cancel", target.job_name, boost::json::object{{"backfill", id}},
                                      nullptr, target.job_group)});
    }
  });
  await_notes(call, notes);
}

}  // namespace tickring::operations
