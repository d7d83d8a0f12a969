#include "apps/monitoring/outbound.hpp"

#include <curl/curl.h>
#include <fmt/core.h>

#include <memory>

#include "actors/http/curl_guard.hpp"

namespace tickring::monitoring {
namespace {

constexpr std::size_t reply_bytes_kept = 4096;

class transfer {
public:
  transfer(const std::string& url, const char* protocols, const call_limits& limits)
      : stop_(limits.stop), guard_(easy_.get(), limits.ca_file) {
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_PROTOCOLS_STR, protocols);
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(limits.timeout.count()));
    set(CURLOPT_WRITEFUNCTION, &take_reply);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_XFERINFOFUNCTION, &should_stop);
    set(CURLOPT_XFERINFODATA, this);
    set(CURLOPT_NOPROGRESS, 0L);
  }

  transfer(const transfer&) = delete;
  transfer& operator=(const transfer&) = delete;

  template <class Value>
  void set(CURLoption option, Value value) {
    check(curl_easy_setopt(easy_.get(), option, value));
  }

  void set_list(CURLoption option, const std::vector<std::string>& lines) {
    auto& list = lists_.emplace_back(nullptr, curl_slist_free_all);
    for (const auto& line : lines) {
      list.reset(curl_slist_append(list.release(), line.c_str()));
    }
    set(option, list.get());
  }

  void set_mail_text(const std::string& text) {
    mime_.reset(curl_mime_init(easy_.get()));
    auto* part = curl_mime_addpart(mime_.get());
    check(curl_mime_data(part, text.data(), text.size()));
    check(curl_mime_type(part, "text/plain; charset=utf-8"));
    check(curl_mime_encoder(part, "quoted-printable"));
    set(CURLOPT_MIMEPOST, mime_.get());
  }

  http_answer perform() {
    const auto result = curl_easy_perform(easy_.get());
    if (const char* objection = guard_.objection(result)) {
      throw send_error(objection);
    }
    curl_easy_getinfo(easy_.get(), CURLINFO_RESPONSE_CODE, &answer_.status);
    check(result);
    return std::move(answer_);
  }

private:
  /// libcurl's fuller error text may quote the URL.
  void check(CURLcode result) const {
    if (result == CURLE_USE_SSL_FAILED) {
      throw send_error("the mail server does not offer STARTTLS, and TLS is required");
    }
    if (result != CURLE_OK) {
      const auto reply = answer_.status >= 400 ? fmt::format(" (reply {})", answer_.status) : "";
      throw send_error(curl_easy_strerror(result) + reply);
    }
  }

  static std::size_t take_reply(const char* bytes, std::size_t /*one*/, std::size_t count, void* self) {
    auto& body = static_cast<transfer*>(self)->answer_.body;
    body.append(bytes, std::min(count, reply_bytes_kept - body.size()));
    return count;
  }

  static int should_stop(void* self, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
                         curl_off_t /*unused*/) {
    return static_cast<transfer*>(self)->stop_.stop_requested() ? 1 : 0;
  }

  std::stop_token stop_;
  http_answer answer_;
  std::vector<std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>> lists_;
  std::unique_ptr<curl_mime, decltype(&curl_mime_free)> mime_{nullptr, curl_mime_free};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy_{curl_easy_init(), curl_easy_cleanup};
  curl_guard guard_;
};

}  // namespace

void http_answer::require_success(const std::string& detail) const {
  if (status / 100 != 2) {
    throw send_error(fmt::format("HTTP {}{}{}", status, detail.empty() ? "" : ": ", detail),
                     status == 400 || status == 413 || status == 422);
  }
}

http_answer call_http(const http_call& call, const call_limits& limits) {
  transfer request(call.url, "http,https", limits);
  auto headers = call.headers;
  headers.emplace_back("User-Agent: Tickring");
  if (call.json) {
    headers.emplace_back("Content-Type: application/json");
    headers.emplace_back("Expect:");
    request.set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(call.json->size()));
    request.set(CURLOPT_POSTFIELDS, call.json->data());
  }
  request.set_list(CURLOPT_HTTPHEADER, headers);
  return request.perform();
}

void send_smtp(const channel_spec& channel, const std::vector<std::string>& headers, const std::string& text,
               const call_limits& limits) {
  transfer mail(channel.url, "smtp,smtps", limits);
  mail.set(CURLOPT_USE_SSL, static_cast<long>(channel.tls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
  if (!channel.username.empty() || !channel.secret.empty()) {
    mail.set(CURLOPT_USERNAME, (channel.username.empty() ? channel.from : channel.username).c_str());
    mail.set(CURLOPT_PASSWORD, channel.secret.c_str());
  }
  mail.set(CURLOPT_MAIL_FROM, channel.from.c_str());
  mail.set_list(CURLOPT_MAIL_RCPT, channel.to);
  // One address that has gone must not silence the others.
  mail.set(CURLOPT_MAIL_RCPT_ALLLOWFAILS, 1L);
  mail.set_list(CURLOPT_HTTPHEADER, headers);
  mail.set_mail_text(text);
  mail.perform();
}

}  // namespace tickring::monitoring
