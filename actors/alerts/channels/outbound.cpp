#include "actors/alerts/channels/outbound.hpp"

#include <fmt/core.h>

#include <string_view>

#include "actors/http/curl_client.hpp"

namespace tickring::monitoring {
namespace {

constexpr std::size_t reply_bytes_kept = 4096;

template <class Message>
http_answer send_within(const Message& message, const call_limits& limits) {
  std::string body;
  const transfer_options options{.ca_file = limits.ca_file,
                                 .timeout = limits.timeout,
                                 .should_stop = [&limits] { return limits.stop.stop_requested(); },
                                 .on_body =
                                     [&body](long /*status*/, std::string_view bytes) {
                                       body.append(bytes.substr(0, reply_bytes_kept - body.size()));
                                       return true;
                                     }};
  const auto result = curl_client().send(message, options);
  if (result.end == transfer_end::no_starttls) {
    throw send_error("the mail server does not offer STARTTLS, and TLS is required");
  }
  if (result.end != transfer_end::answered) {
    throw send_error(result.error + (result.status >= 400 ? fmt::format(" (reply {})", result.status) : ""));
  }
  return {result.status, std::move(body)};
}

}  // namespace

void http_answer::require_success(const std::string& detail) const {
  if (status / 100 != 2) {
    throw send_error(fmt::format("HTTP {}{}{}", status, detail.empty() ? "" : ": ", detail),
                     status == 400 || status == 413 || status == 422);
  }
}

http_answer call_http(const http_call& call, const call_limits& limits) {
  outgoing_request request{.url = call.url, .headers = call.headers, .body = call.json};
  request.headers.emplace_back("User-Agent: Tickring");
  if (call.json) {
    request.method = "POST";
    request.headers.emplace_back("Content-Type: application/json");
  }
  return send_within(request, limits);
}

void send_smtp(const channel_spec& channel, const std::vector<std::string>& headers, const std::string& text,
               const call_limits& limits) {
  outgoing_mail mail{.url = channel.url,
                     .requires_tls = channel.tls,
                     .from = channel.from,
                     .to = channel.to,
                     .headers = headers,
                     .text = text};
  if (!channel.username.empty() || !channel.secret.empty()) {
    mail.login = {channel.username.empty() ? channel.from : channel.username, channel.secret};
  }
  send_within(mail, limits);
}

}  // namespace tickring::monitoring
