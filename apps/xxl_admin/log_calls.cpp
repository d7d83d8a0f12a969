#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "apps/import/job_fields.hpp"
#include "apps/operations/clear_history.hpp"
#include "apps/operations/output.hpp"
#include "apps/operations/runs.hpp"
#include "apps/xxl_admin/calls.hpp"
#include "messages/document/values.hpp"
#include "messages/time/time_text.hpp"

namespace tickring::xxl_admin {
namespace {

/// The history keeps no counts, so a total is counted only this far past the page.
constexpr std::size_t counted_ahead = 1000;
constexpr std::size_t deepest_page = 100'000;

/// `logStatus` 1, 2 and 3.
std::vector<run_state> states_of_status(std::int64_t status) {
  using enum run_state;
  switch (status) {
    case 1:
      return {succeeded};
    case 2:
      return {failed, cancelled, skipped, missed, unknown};
    case 3:
      return {queued, running};
    default:
      return {};
  }
}

/// Visits up to `most` runs, the latest first. What is only planned has not been triggered.
void visit_runs(admin_call& call, const operations::run_query& query, std::size_t most,
                const std::function<void(const operations::run_view&)>& visit) {
  operations::page_request request{.limit = storage::max_run_page};
  for (std::size_t visited = 0; visited < most;) {
    const auto page = operations::list_runs(call.context, query, request);
    for (const auto& each : page.items) {
      if (each.state != run_state::planned && visited++ < most) {
        visit(each);
      }
    }
    if (!page.next) {
      return;
    }
    request.after = *page.next;
  }
}

boost::json::object log_row(const operations::run_view& logged, const job_spec& spec) {
  const auto& last = logged.dispatches.back();
  const bool is_over = !is_open(logged.state);
  const bool never_started = is_over && !logged.started_at;
  const int result = logged.state == run_state::succeeded ? 200 : 500;
  const int trigger_code = logged.started_at ? 200 : 0;
  const auto text_or_null = [](const std::string& text) {
    return text.empty() ? boost::json::value() : boost::json::string(text);
  };
  return {{"id", logged.id},
          {"jobGroup", logged.job_group},
          {"jobId", logged.job},
          {"executorAddress", text_or_null(last.address)},
          {"executorHandler", import::fields_of(spec).handler},
          {"executorParam", logged.param.value_or(spec.param)},
          {"executorShardingParam",
           text_or_null(logged.shards > 1 ? fmt::format("{}/{}", last.shard, logged.shards) : "")},
          {"executorFailRetryCount", std::max(spec.retry.count + 1 - logged.attempt, 0)},
          {"triggerTime", date_json(logged.started_at.value_or(logged.due_at))},
          {"triggerCode", never_started ? 500 : trigger_code},
          {"triggerMsg", never_started ? logged.reason.text : ""},
          {"handleTime", date_json(never_started ? std::nullopt : logged.ended_at)},
          {"handleCode", is_over && !never_started ? result : 0},
          {"handleMsg", text_or_null(is_over && !never_started ? logged.reason.text : "")},
          {"alarmStatus", 0}};
}

std::optional<std::string> job_filter(const admin_call& call) {
  const auto id = call.given.number("jobId", 0);
  return id > 0 ? std::optional(job_with_id(call.context, group_role::view, id).spec.name) : std::nullopt;
}

void list_log_page(admin_call& call) {
  operations::run_query query{job_filter(call), group_filter(call),
                              states_of_status(call.given.number("logStatus", -1))};
  if (const auto span = call.given.text("filterTime"); !span.empty()) {
    const auto dash = span.find(" - ");
    query.from = call.time_in(span.substr(0, dash), "filterTime");
    query.until = call.time_in(dash == std::string::npos ? "" : span.substr(dash + 3), "filterTime") +
                  std::chrono::seconds{1};
  }
  const auto window = call.window();
  if (window.offset > deepest_page) {
    throw input_error(
        fmt::format("a page starts within the first {} runs: narrow it with filterTime", deepest_page));
  }
  std::map<std::string, job_spec> specs;
  boost::json::array rows;
  std::size_t total = 0;
  visit_runs(call, query, std::min(window.offset + window.size, deepest_page) + counted_ahead,
             [&](const operations::run_view& each) {
               if (!window.holds(total++)) {
                 return;
               }
               const auto [spec, is_new] = specs.try_emplace(each.job_name);
               // Another job may have taken a deleted one's name.
               if (const auto job = is_new ? operations::find_job(call.context, each.job_name) : std::nullopt;
                   job && job->id == each.job) {
                 spec->second = job->spec;
               }
               rows.push_back(log_row(each, spec->second));
             });
  call.reply_page(std::move(rows), total);
}

void read_log_lines(admin_call& call) {
  const auto from =
      static_cast<int>(std::clamp<std::int64_t>(call.given.number("fromLineNum", 1), 1, INT32_MAX));
  const auto logged = operations::get_run(call.context, call.given.number("logId"));
  // The address is the stored run's, whatever the caller names.
  operations::read_output(
      call.context, {.run = logged.id, .shard = logged.dispatches.back().shard, .from_line = from},
      [respond = call.respond, login = call.login,
       from](const std::variant<operations::run_output, operations::refusal>& read) {
        const auto* output = std::get_if<operations::run_output>(&read);
        if (output == nullptr) {
          return respond(failure_reply(std::get<operations::refusal>(read).what()));
        }
        respond(success_reply(login, boost::json::object{{"fromLineNum", from},
                                                         {"toLineNum", output->next_line - 1},
                                                         {"logContent", output->text},
                                                         {"end", output->complete && output->text.empty()}}));
      });
}

void kill_logged_run(admin_call& call) {
  operations::cancel_run(call.context, call.given.id());
  call.reply();
}

void clear_logs(admin_call& call) {
  constexpr std::array months_kept{1, 3, 6, 12};
  constexpr std::array<std::size_t, 5> runs_kept{1000, 10'000, 30'000, 100'000, 0};
  const auto type = static_cast<std::size_t>(call.given.number("type")) - 1;
  operations::history_to_clear what{job_filter(call), group_filter(call)};
  if (type < months_kept.size()) {
    what.before = second_of(call.context.now()) - std::chrono::months{months_kept.at(type)};
  } else if (type < months_kept.size() + runs_kept.size()) {
    what.keep_latest = runs_kept.at(type - months_kept.size());
  } else {
    throw input_error("it is from 1 to 9", "type");
  }
  operations::clear_history(call.context, what);
  call.reply();
}

void chart_days(admin_call& call) {
  using std::chrono::days;
  using std::chrono::floor;
  // The totals are kept by days in UTC, so the dates are taken as they are written.
  const auto day_in = [&call](const std::string& name) {
    return floor<days>(within(name, [&] { return parse_instant(call.given.text(name), "UTC"); }));
  };
  const auto first = day_in("startDate");
  const auto last = day_in("endDate");
  const auto today = floor<days>(call.context.now());
  if (last < first || std::max(last, today) - first > days{3660}) {
    throw input_error("startDate comes before endDate, and within the last ten years");
  }
  const auto day_count = static_cast<std::size_t>((last - first).count()) + 1;
  std::map<std::string, std::vector<std::int64_t>> series;
  for (const auto* name : {"Running", "Suc", "Fail"}) {
    series[name].resize(day_count);
  }
  const auto add = [&](const char* name, std::chrono::sys_days day, std::int64_t count) {
    if (day >= first && day <= last) {
      series[name][static_cast<std::size_t>((day - first).count())] += count;
    }
  };
  for (const auto& total :
       operations::list_totals(call.context, {}, static_cast<int>((today - first).count()) + 1)) {
    add(total.state == run_state::succeeded ? "Suc" : "Fail", total.day, total.count);
  }
  visit_runs(call, {.states = states_of_status(3)}, deepest_page,
             [&add](const operations::run_view& each) { add("Running", floor<days>(each.due_at), 1); });
  boost::json::object chart;
  auto& labels = chart["triggerDayList"].emplace_array();
  for (auto day = first; day <= last; day += days{1}) {
    labels.emplace_back(format_time(day).substr(0, std::string_view("yyyy-MM-dd").size()));
  }
  for (const auto& [name, counts] : series) {
    chart[fmt::format("triggerDayCount{}List", name)] = boost::json::array(counts.begin(), counts.end());
    chart[fmt::format("triggerCount{}Total", name)] = std::reduce(counts.begin(), counts.end());
  }
  call.reply(chart);
}

}  // namespace

std::vector<admin_route> log_calls() {
  return {
      {"/joblog/pageList", list_log_page},  {"/joblog/logDetailCat", read_log_lines},
      {"/joblog/logKill", kill_logged_run}, {"/joblog/clearLog", clear_logs},
      {"/chartInfo", chart_days},
  };
}

}  // namespace tickring::xxl_admin
