#include "actors/upkeep/otlp.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "messages/text/text.hpp"
#include "messages/time/time_text.hpp"

namespace tickring {
namespace {

namespace json = boost::json;

// OTLP's JSON writes enums as numbers, and 64-bit integers as text.
constexpr int internal_span = 1;
constexpr int client_span = 3;
constexpr int error_status = 2;

void add_attribute(json::object& owner, std::string_view key, std::string_view value,
                   std::string_view type = "stringValue") {
  auto& list = owner["attributes"];
  auto& attribute =
      (list.is_null() ? list.emplace_array() : list.as_array()).emplace_back(json::object()).as_object();
  attribute["key"] = key;
  attribute["value"].emplace_object()[type] = value;
}

void add_attribute(json::object& owner, std::string_view key, std::int64_t value) {
  add_attribute(owner, key, std::to_string(value), "intValue");
}

std::string unix_nanos(instant when) {
  return std::to_string(std::chrono::nanoseconds(when.time_since_epoch()).count());
}

/// `Part` is a run or a dispatch.
template <class Part>
json::object span_of(const Part& part, const std::string& trace_id, instant start) {
  constexpr std::size_t longest_status = 500;
  const auto end = part.ended_at.value_or(start);
  json::object span;
  span["traceId"] = trace_id;
  span["startTimeUnixNano"] = unix_nanos(std::min(start, end));
  span["endTimeUnixNano"] = unix_nanos(end);
  if (part.state == run_state::failed || part.state == run_state::unknown ||
      part.state == run_state::missed) {
    auto& status = span["status"].emplace_object();
    status["code"] = error_status;
    status["message"] = clean_text(part.reason.text, longest_status);
  }
  add_attribute(span, "tickring.state", name_of(part.state));
  return span;
}

void add_spans(json::array& spans, const trace_policy& policy, const job& target, const run& record) {
  const auto trace_id = policy.trace_id(record.id);
  const auto run_span_id = policy.run_span_id(record.id);
  auto whole = span_of(record, trace_id, record.due_at);
  whole["spanId"] = run_span_id;
  whole["name"] = target.spec.name;
  whole["kind"] = internal_span;
  add_attribute(whole, "tickring.job", target.spec.name);
  add_attribute(whole, "tickring.run.id", record.id);
  add_attribute(whole, "tickring.run.root", record.root);
  add_attribute(whole, "tickring.run.source", name_of(record.source));
  add_attribute(whole, "tickring.run.due_at", format_time(record.due_at));
  spans.emplace_back(std::move(whole));

  for (const auto& part : record.dispatches) {
    if (part.address.empty() && part.state != run_state::failed) {
      continue;
    }
    auto attempt = span_of(part, trace_id, part.started_at.value_or(part.start_at));
    attempt["spanId"] = policy.attempt_span_id(record.id, part.attempt, part.shard);
    attempt["parentSpanId"] = run_span_id;
    attempt["name"] = target.spec.name + " attempt";
    attempt["kind"] = client_span;
    add_attribute(attempt, "tickring.attempt", part.attempt);
    add_attribute(attempt, "tickring.shard", part.shard);
    add_attribute(attempt, "tickring.executor", part.address);
    spans.emplace_back(std::move(attempt));
  }
}

}  // namespace

std::string otlp_request(const trace_policy& policy, std::span<const fire> runs) {
  json::object request;
  auto& source = request["resourceSpans"].emplace_array().emplace_back(json::object()).as_object();
  auto& resource = source["resource"].emplace_object();
  add_attribute(resource, "service.name", "tickring");
  add_attribute(resource, "service.instance.id", policy.instance);
  auto& scoped = source["scopeSpans"].emplace_array().emplace_back(json::object()).as_object();
  scoped["scope"].emplace_object()["name"] = "tickring";
  auto& spans = scoped["spans"].emplace_array();
  for (const auto& each : runs) {
    add_spans(spans, policy, *each.job, each.record);
  }
  return json::serialize(request);
}

}  // namespace tickring
