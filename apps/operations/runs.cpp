#include "apps/operations/runs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/json/value.hpp>

#include "apps/operations/audit.hpp"
#include "apps/operations/change_plan.hpp"
#include "apps/operations/effects.hpp"
#include "apps/operations/groups.hpp"
#include "messages/document/checks.hpp"
#include "messages/model/secrets.hpp"
#include "messages/text/input_error.hpp"
#include "messages/text/text.hpp"
#include "storage/access/idempotency.hpp"
#include "storage/catalog/job_queries.hpp"

namespace tickring::operations {
namespace {

/// A run by hand that has been taken is never skipped for a full queue, so this is where that queue ends.
void require_room_in_queue(const context& call, const job& target) {
  if (target.spec.overlap != overlap_policy::queue && !target.limited) {
    return;
  }
  const auto open = storage::count_open_runs(call.db, target.id, call.now());
  // One of those that wait is about to start, unless another is under way.
  if (open.waiting >= target.spec.queue_limit + (open.under_way == 0 ? 1 : 0)) {
    throw refusal(refusal_kind::throttled,
                  fmt::format("the job's queue is full, at its `queue_limit` of {}: try again later",
                              target.spec.queue_limit));
  }
}

constexpr std::size_t max_idempotency_key_bytes = 200;

run_view authorized_run(const context& call, group_role needed, run_id id) {
  auto found = storage::find_run(call.db, id);
  authorize(call, needed, found ? std::optional(found->job_group) : std::nullopt, "run", std::to_string(id));
  auto group_name = group_directory(call).name_of(found->job_group);
  return {std::move(*found), std::move(group_name)};
}

/// A parameter steers code and can name secrets, so giving one takes more than starting the job as it is.
void check_run_param(const context& call, const job& target, const std::string& param) {
  require_run_code(call, target.spec, "param");
  auto with_param = target.spec;
  with_param.param = param;
  check_job(with_param);
  const job_spec referring{.group = target.spec.group, .param = param};
  if (!secrets_used_by(referring).empty()) {
    require_role(call, group_role::edit, target.group, "param");
    check_secret_grants(storage::load_declared_secrets(call.db), referring, target.group, "param");
  }
}

/// `same_job` guards a re-run against another job that has taken the name since.
saved<run_view> start_run(context& call, const std::string& name, std::optional<job_id> same_job,
                          const std::optional<std::string>& param, const std::optional<std::string>& key,
                          const std::vector<std::string>& only_on = {}) {
  if (key && (key->empty() || clean_text(*key, max_idempotency_key_bytes) != *key)) {
    throw input_error(fmt::format("an idempotency key is text of 1 to {} bytes", max_idempotency_key_bytes),
                      "Idempotency-Key");
  }
  job_id job = 0;
  run_id started = 0;
  std::optional<run_id> earlier;
  call.db.write([&] {
    if (same_job && find_job(call, name).value_or(storage::job_record{}).id != *same_job) {
      throw refusal(refusal_kind::conflict, fmt::format("this run's job '{}' has been deleted", name));
    }
    const auto target = authorized_job(call, group_role::operate, name);
    job = target.id;
    if (param) {
      check_run_param(call, target, *param);
    }
    earlier =
        key ? storage::recall_idempotency_key(call.db, call.caller.user, *key, call.now()) : std::nullopt;
    if (earlier) {
      return;
    }
    require_room_in_queue(call, target);
    std::string addresses;
    for (const auto& address : only_on) {
      addresses += member_at(call, target.group, address).address + '\n';
    }
    started = storage::request_run(call.db, target, run_source::manual, param, call.now(), addresses);
    if (key) {
      storage::remember_idempotency_key(call.db, call.caller.user, *key, started, call.now());
    }
    boost::json::object after{{"run", started}};
    if (param) {
      after["param"] = *param;
    }
    record_changes(call, {describe_change("job.run", name, nullptr, after, target.group)});
  });
  await_notes(call, {});
  auto view = get_run(call, earlier.value_or(started));
  if (view.job != job || view.param != param) {
    throw refusal(refusal_kind::conflict, "this idempotency key was used for another job or parameter",
                  "Idempotency-Key");
  }
  return {std::move(view), !earlier};
}

}  // namespace

page<run_view> list_runs(context& call, const run_query& query, const page_request& request) {
  storage::run_filter filter{.groups = scope_of(call, query.group),
                             .states = query.states,
                             .source = query.source,
                             .from = query.from,
                             .until = query.until};
  if (query.job) {
    const auto found = storage::find_latest_job_named(call.db, *query.job);
    authorize(call, group_role::view, found ? std::optional(found->group) : std::nullopt, "job", *query.job);
    filter.job = found->id;
  }
  auto stored = storage::list_runs(call.db, filter, request.limit, request.after);
  const group_directory groups(call);
  page<run_view> listed{.next = std::move(stored.next)};
  for (auto& record : stored.runs) {
    auto group_name = groups.name_of(record.job_group);
    listed.items.push_back({std::move(record), std::move(group_name)});
  }
  return listed;
}

run_view get_run(context& call, run_id id) {
  return authorized_run(call, group_role::view, id);
}

std::vector<storage::daily_total> list_totals(context& call, const std::optional<std::string>& group,
                                              int days) {
  const auto today = std::chrono::floor<std::chrono::days>(call.now());
  return storage::load_daily_totals(call.db, today - std::chrono::days{days - 1}, today,
                                    scope_of(call, group));
}

saved<run_view> run_job(context& call, const std::string& name, const std::optional<std::string>& param,
                        const std::optional<std::string>& idempotency_key) {
  return start_run(call, name, std::nullopt, param, idempotency_key);
}

run_view run_job_on(context& call, const std::string& name, const std::optional<std::string>& param,
                    const std::vector<std::string>& only_on) {
  return start_run(call, name, std::nullopt, param, std::nullopt, only_on).view;
}

saved<run_view> rerun(context& call, run_id id, const std::optional<std::string>& idempotency_key) {
  const auto earlier = authorized_run(call, group_role::operate, id);
  return start_run(call, earlier.job_name, earlier.job, earlier.param, idempotency_key);
}

void cancel_run(context& call, run_id id) {
  const auto target = authorized_run(call, group_role::operate, id);
  if (!is_open(target.state) && std::ranges::none_of(target.dispatches, may_be_running)) {
    if (target.state == run_state::cancelled) {
      return;
    }
    throw refusal(refusal_kind::conflict,
                  fmt::format("run {} is over already: its state is {}", id, name_of(target.state)));
  }
  std::vector<storage::note_id> notes;
  call.db.write([&] {
    notes = storage::leave_notes(
        call.db,
        {{.kind = storage::note_kind::cancel, .job = target.job, .subject = id, .detail = call.caller.name}});
    record_changes(call, {describe_change("job.cancel", target.job_name,
                                          boost::json::object{{"run", id}, {"state", name_of(target.state)}},
                                          nullptr, target.job_group)});
  });
  await_notes(call, notes);
}

}  // namespace tickring::operations
