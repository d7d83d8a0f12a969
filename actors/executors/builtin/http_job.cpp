#include "actors/executors/builtin/http_job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <optional>

#include "actors/http/curl_client.hpp"
#include "messages/model/run_references.hpp"
#include "messages/model/secrets.hpp"
#include "messages/model/service_url.hpp"
#include "messages/model/trace.hpp"
#include "messages/text/input_error.hpp"
#include "messages/time/time_text.hpp"
#include "messages/wire/xxl/http_address.hpp"

namespace tickring::builtin {
namespace {

constexpr std::chrono::minutes default_http_timeout{5};
constexpr std::chrono::seconds http_connect_timeout{30};

std::string url_to_call(const http_action& action, const trigger& what) {
  const auto [service, rest] = service_called_by(what.job->spec);
  if (service.empty()) {
    return action.url;
  }
  if (what.instance.empty()) {
    throw input_error(fmt::format("the service '{}' has no instance left", service));
  }
  return fmt::format("{}{}", what.instance.substr(0, what.instance.find_last_not_of('/') + 1), rest);
}

text_map headers_of(const http_action& action, const trigger& what, const text_map& secrets) {
  text_map headers;
  for (const auto& [name, value] : action.headers) {
    headers[name] = fill_secrets(value, secrets);
    if ((name + headers[name]).find_first_of("\r\n") != std::string::npos) {
      throw input_error("the header '" + name + "' holds a line break");
    }
  }
  const auto unless_given = [&headers](const std::string& name, std::string value) {
    if (std::ranges::none_of(headers,
                             [&name](const auto& given) { return boost::iequals(given.first, name); })) {
      headers[name] = std::move(value);
    }
  };
  unless_given("User-Agent", "Tickring");
  unless_given("Idempotency-Key", std::to_string(what.run));
  unless_given("Tickring-Run-Id", std::to_string(what.run));
  unless_given("Tickring-Due-At", format_time(what.due_at));
  unless_given("Tickring-Attempt", std::to_string(what.attempt));
  if (context_of(what) != trace_context::none) {
    unless_given("traceparent", traceparent_of(what));
  }
  if (context_of(what) == trace_context::skywalking) {
    const auto address = xxl::parse_http_address(action.url);
    unless_given("sw8", sw8_of(what, address ? address->authority : "http"));
  }
  const auto first = action.body.find_first_not_of(" \t\r\n");
  if (first != std::string::npos && (action.body[first] == '{' || action.body[first] == '[')) {
    unless_given("Content-Type", "application/json");
  }
  return headers;
}

outgoing_request request_of(const http_action& action, const active_run& run) {
  const auto& method = action.method;
  outgoing_request request{.url = fill_secrets(url_to_call(action, run.what()), run.secrets()),
                           .method = method,
                           .follows_redirects = action.follow_redirects};
  if (!action.body.empty() || method == "POST" || method == "PUT" || method == "PATCH") {
    request.body = fill_run_references(fill_secrets(action.body, run.secrets()), run.what());
  }
  for (const auto& [name, value] : headers_of(action, run.what(), run.secrets())) {
    request.headers.push_back(fmt::format("{}: {}", name, value));
  }
  return request;
}

verdict verdict_of_reply(long status, const http_action& action, active_run& run) {
  const auto message = fmt::format("HTTP {}", status);
  if (status / 100 == 2) {
    return {result_kind::succeeded, message};
  }
  if (status / 100 == 3 && !action.follow_redirects) {
    return {result_kind::failed, message + ": set follow_redirects to follow it"};
  }
  return {result_kind::failed, run.with_last_line(message)};
}

/// Each worker has its own client, which holds the connections that it keeps open.
struct worker_client {
  std::optional<curl_client> client;
  bool keeps_connections = false;
};

thread_local worker_client this_worker;

/// Only a request that may be repeated is given a connection that was used before.
curl_client& client_for(bool may_repeat) {
  if (!may_repeat) {
    close_kept_connections();
  }
  this_worker.keeps_connections = may_repeat;
  return this_worker.client ? *this_worker.client : this_worker.client.emplace();
}

}  // namespace

verdict run_http_job(active_run& run, shared_authorities& authorities) {
  const auto& spec = run.what().job->spec;
  const auto& action = std::get<http_action>(spec.action);
  const auto timeout = spec.timeout.value_or(default_http_timeout);
  const bool may_repeat = spec.delivery == delivery_policy::at_least_once;
  const transfer_options options{.authorities = &authorities,
                                 .timeout = timeout,
                                 .connect_timeout = http_connect_timeout,
                                 .keeps_connection = may_repeat,
                                 .should_stop = [&run] { return run.stop_requested().has_value(); },
                                 .stop_signal = run.stop_signal(),
                                 .on_body =
                                     [&run](long /*status*/, std::string_view bytes) {
                                       run.add_output(bytes);
                                       return true;
                                     }};
  const auto result = client_for(may_repeat).send(request_of(action, run), options);
  if (result.end == transfer_end::answered) {
    return verdict_of_reply(result.status, action, run);
  }
  if (result.end == transfer_end::timed_out) {
    return timed_out_after(timeout);
  }
  if (const auto request = run.stop_requested(); request && result.end == transfer_end::stopped) {
    return {result_kind::failed, request->reason};
  }
  return {result_kind::failed, result.full_error};
}

void close_kept_connections() {
  if (this_worker.keeps_connections) {
    this_worker = {};
  }
}

}  // namespace tickring::builtin
