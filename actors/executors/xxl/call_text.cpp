#include "actors/executors/xxl/call_text.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "messages/model/trace.hpp"
#include "messages/time/time_text.hpp"
#include "messages/wire/xxl/admin_calls.hpp"
#include "messages/wire/xxl/executor_calls.hpp"

namespace tickring::xxl {
namespace {

std::string header_line(std::string_view name, std::string_view value) {
  auto line = fmt::format("{}: {}", name, value);
  std::erase_if(line, [](unsigned char byte) { return byte < ' '; });
  return line + "\r\n";
}

/// A burst has one due time, and formatting it costs as much as the rest of a trigger.
const std::string& due_text(due_time due_at) {
  thread_local std::pair last{due_at, format_time(due_at)};
  if (last.first != due_at) {
    last = {due_at, format_time(due_at)};
  }
  return last.second;
}

}  // namespace

std::string request_line(const http_address& address, std::string_view path) {
  const auto base = std::string_view(address.path).substr(0, address.path.find_last_not_of('/') + 1);
  return fmt::format("POST {}{} HTTP/1.1\r\n", base, path);
}

std::string common_headers(const http_address& address, std::string_view app_name, std::string_view token) {
  return header_line("Host", address.authority) + header_line("Content-Type", "application/json") +
         (token.empty() ? "" : header_line(token_header, token)) + header_line(app_name_header, app_name);
}

call trigger_call(const trigger& what, const text_map& secrets) {
  const auto body = trigger_body(what, secrets);
  constexpr std::size_t room_for_headers = 192;
  std::string tail;
  tail.reserve(room_for_headers + body.size());
  if (context_of(what) != trace_context::none) {
    append_traceparent(tail += "traceparent: ", what);
    tail += "\r\n";
  }
  if (context_of(what) == trace_context::skywalking) {
    tail += header_line("sw8", sw8_of(what, what.job->spec.group));
  }
  fmt::format_to(std::back_inserter(tail),
                 "Tickring-Run-Id: {}\r\nTickring-Due-At: {}\r\nContent-Length: {}\r\n\r\n", what.run,
                 due_text(what.due_at), body.size());
  tail += body;
  return {.tail = std::move(tail),
          .send_by = what.send_by,
          .id = what.id,
          .start_at = what.start_at,
          .overlap = what.job->spec.overlap,
          .slow = what.slow};
}

std::string question_tail(const executor_question& question) {
  const auto body = question_body(question);
  return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

std::optional<http_address> health_address(std::string url, const http_address& executor) {
  const bool is_ipv6 = executor.host.find(':') != std::string::npos;
  boost::replace_all(url, "{host}", is_ipv6 ? "[" + executor.host + "]" : executor.host);
  return parse_http_address(url);
}

std::string health_request(const http_address& address) {
  return fmt::format("GET {}{}{} HTTP/1.1\r\n{}Accept: */*\r\n\r\n",
                     address.path.empty() ? "/" : address.path, address.query.empty() ? "" : "?",
                     address.query, header_line("Host", address.authority));
}

}  // namespace tickring::xxl
