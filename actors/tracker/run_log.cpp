#include "actors/tracker/run_log.hpp"

#include <spdlog/spdlog.h>

#include <boost/json/value.hpp>

#include "actors/telemetry/log_events.hpp"
#include "messages/model/trace.hpp"
#include "messages/text/utf8.hpp"
#include "messages/time/time_text.hpp"

namespace tickring {

namespace {

boost::json::object fields_of(const job& target, const run& record, const trace_policy* tracing) {
  boost::json::object fields;
  fields["event.action"] = "run-ended";
  fields["event.outcome"] = "unknown";
  if (record.state == run_state::succeeded || record.state == run_state::failed) {
    fields["event.outcome"] = record.state == run_state::succeeded ? "success" : "failure";
  }
  if (record.started_at && record.ended_at) {
    fields["event.duration"] = std::chrono::nanoseconds(*record.ended_at - *record.started_at).count();
  }
  fields["tickring.job.id"] = target.id;
  fields["tickring.job.name"] = target.spec.name;
  fields["tickring.run.id"] = record.id;
  fields["tickring.run.state"] = name_of(record.state);
  if (record.reason.code != reason_code::none) {
    fields["tickring.run.reason_code"] = name_of(record.reason.code);
  }
  fields["tickring.run.due_at"] = format_time(record.due_at);
  fields["tickring.run.attempt"] = record.attempt;
  if (tracing != nullptr) {
    fields["trace.id"] = tracing->trace_id(record.id);
    fields["span.id"] = tracing->run_span_id(record.id);
  }
  return fields;
}

}  // namespace

void log_ended_runs(const ended_runs& ended, const trace_policy* tracing) {
  constexpr std::size_t longest_reason = 200;
  for (const auto& [target, record, extras] : ended.listed) {
    const auto reason = one_line(record.reason.text, longest_reason);
    log_event(
        record.state == run_state::succeeded ? spdlog::level::info : spdlog::level::warn,
        fmt::format("{}: run {} due {} {}{}{}", target->spec.name, record.id, format_time(record.due_at),
                    name_of(record.state), reason.empty() ? "" : ": ", reason),
        fields_of(*target, record, tracing));
  }
  if (ended.unlisted > 0) {
    spdlog::info("{} more runs ended in the last second", ended.unlisted);
  }
}

}  // namespace tickring
