#include "actors/executors/builtin/http_job.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <memory>

#include "actors/http/curl_guard.hpp"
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
constexpr long http_connect_timeout_seconds = 30;
constexpr long max_redirects = 10;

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

/// Each worker has its own. libcurl keeps the open connections in it.
struct worker_transfers {
  std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> handle{nullptr, curl_multi_cleanup};
  bool keeps_connections = false;
};

thread_local worker_transfers this_workers;

CURLM* transfers_of_this_thread() {
  static const bool initialised = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
  if (initialised && !this_workers.handle) {
    this_workers.handle.reset(curl_multi_init());
  }
  return this_workers.handle.get();
}

class http_request {
public:
  http_request(active_run& run, shared_authorities& authorities)
      : run_(run),
        action_(std::get<http_action>(run.what().job->spec.action)),
        guard_(easy_.get(), authorities.file()) {
    set(CURLOPT_URL, fill_secrets(url_to_call(action_, run.what()), run.secrets()).c_str());
    set(CURLOPT_ERRORBUFFER, error_text_.data());
    set(CURLOPT_WRITEFUNCTION, &take_body);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_CONNECTTIMEOUT, http_connect_timeout_seconds);
    set_limits();
    set_authorities(authorities);
    set_reuse();
    set_method_and_body();
    set_headers();
  }
  http_request(const http_request&) = delete;
  http_request& operator=(const http_request&) = delete;

  ~http_request() {
    curl_multi_remove_handle(transfers_, easy_.get());
  }

  verdict perform() {
    const auto timeout = run_.what().job->spec.timeout.value_or(default_http_timeout);
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    int running = 0;
    auto status = curl_multi_add_handle(transfers_, easy_.get());
    while (status == CURLM_OK) {
      if (const auto request = run_.stop_requested()) {
        return {result_kind::failed, request->reason};
      }
      status = curl_multi_perform(transfers_, &running);
      if (const auto* done = curl_multi_info_read(transfers_, &running)) {
        return verdict_of(done->data.result);
      }
      const auto left = std::chrono::ceil<duration>(deadline - std::chrono::steady_clock::now());
      if (left <= duration::zero()) {
        return timed_out_after(timeout);
      }
      curl_waitfd stop{run_.stop_signal(), CURL_WAIT_POLLIN, 0};
      curl_multi_poll(transfers_, &stop, 1, static_cast<int>(std::min(left, duration{1'000}).count()),
                      nullptr);
    }
    return {result_kind::failed, curl_multi_strerror(status)};
  }

private:
  template <class Value>
  void set(CURLoption option, Value value) {
    if (const auto status = curl_easy_setopt(easy_.get(), option, value); status != CURLE_OK) {
      throw std::runtime_error(fmt::format("cannot prepare the request: {}", curl_easy_strerror(status)));
    }
  }

  void set_limits() {
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
    set(CURLOPT_FOLLOWLOCATION, action_.follow_redirects ? 1L : 0L);
    set(CURLOPT_MAXREDIRS, max_redirects);
  }

  void set_authorities(shared_authorities& authorities) {
    set(CURLOPT_CAINFO, static_cast<const char*>(nullptr));
    set(CURLOPT_SSL_CTX_FUNCTION, &prepare_tls);
    set(CURLOPT_SSL_CTX_DATA, &authorities);
  }

  static CURLcode prepare_tls(CURL* /*transfer*/, void* context, void* authorities) {
    return static_cast<shared_authorities*>(authorities)->lend_to(context) ? CURLE_OK
                                                                           : CURLE_SSL_CACERT_BADFILE;
  }

  /// libcurl sends a request again if a connection that it reused turns out to be closed.
  void set_reuse() {
    if (run_.what().job->spec.delivery == delivery_policy::at_least_once) {
      this_workers.keeps_connections = true;
    } else {
      set(CURLOPT_FORBID_REUSE, 1L);
    }
  }

  void set_method_and_body() {
    const auto& method = action_.method;
    const bool has_body = !action_.body.empty() || method == "POST" || method == "PUT" || method == "PATCH";
    if (method == "HEAD") {
      set(CURLOPT_NOBODY, 1L);
      return;
    }
    if (has_body) {
      body_ = fill_run_references(fill_secrets(action_.body, run_.secrets()), run_.what());
      set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(body_.size()));
      set(CURLOPT_POSTFIELDS, body_.c_str());
    }
    if (method != (has_body ? "POST" : "GET")) {
      set(CURLOPT_CUSTOMREQUEST, method.c_str());
    }
  }

  void set_headers() {
    // To libcurl "Name:" means to leave a header out, and "Name;" to send it empty.
    headers_.reset(curl_slist_append(nullptr, "Expect:"));
    for (const auto& [name, value] : headers_of(action_, run_.what(), run_.secrets())) {
      const auto line = value.empty() ? name + ";" : fmt::format("{}: {}", name, value);
      if (!headers_ || curl_slist_append(headers_.get(), line.c_str()) == nullptr) {
        throw std::bad_alloc();
      }
    }
    set(CURLOPT_HTTPHEADER, headers_.get());
  }

  static std::size_t take_body(const char* bytes, std::size_t /*one*/, std::size_t count, void* request) {
    static_cast<http_request*>(request)->run_.add_output({bytes, count});
    return count;
  }

  verdict verdict_of(CURLcode result) {
    if (const char* objection = guard_.objection(result)) {
      return {result_kind::failed, objection};
    }
    if (result != CURLE_OK) {
      return {result_kind::failed, error_text_[0] != '\0' ? error_text_.data() : curl_easy_strerror(result)};
    }
    long status = 0;
    curl_easy_getinfo(easy_.get(), CURLINFO_RESPONSE_CODE, &status);
    const auto message = fmt::format("HTTP {}", status);
    if (status / 100 == 2) {
      return {result_kind::succeeded, message};
    }
    if (status / 100 == 3 && !action_.follow_redirects) {
      return {result_kind::failed, message + ": set follow_redirects to follow it"};
    }
    return {result_kind::failed, run_.with_last_line(message)};
  }

  active_run& run_;
  const http_action& action_;
  std::string body_;
  std::array<char, CURL_ERROR_SIZE> error_text_{};
  CURLM* transfers_ = transfers_of_this_thread();
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy_{curl_easy_init(), curl_easy_cleanup};
  curl_guard guard_;
};

}  // namespace

verdict run_http_job(active_run& run, shared_authorities& authorities) {
  if (run.what().job->spec.delivery != delivery_policy::at_least_once) {
    close_kept_connections();
  }
  return http_request(run, authorities).perform();
}

void close_kept_connections() {
  if (this_workers.keeps_connections) {
    this_workers = {};
  }
}

}  // namespace tickring::builtin
