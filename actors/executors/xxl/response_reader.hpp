#pragma once

#include <boost/beast/core/string.hpp>
#include <boost/beast/http/basic_parser.hpp>
#include <charconv>
#include <chrono>
#include <optional>
#include <string>

namespace tickring::xxl {

/// Parses one HTTP response, and keeps only what a link needs of it.
class response_reader final : public boost::beast::http::basic_parser<false> {
public:
  /// Appends the body to `body`, whose room is then reused from one response to the next.
  response_reader(std::string& body, std::size_t max_body_bytes) : body_(body) {
    eager(true);
    header_limit(64 * 1024);
    body_limit(max_body_bytes);
  }

  int status() const {
    return status_;
  }

  /// From `Keep-Alive: timeout=N`.
  std::optional<std::chrono::seconds> idle_timeout() const {
    return idle_timeout_;
  }

private:
  using text = boost::beast::string_view;
  using error = boost::beast::error_code;

  void on_response_impl(int status, text /*reason*/, int /*version*/, error& /*failure*/) override {
    status_ = status;
  }

  void on_field_impl(boost::beast::http::field field, text /*name*/, text value,
                     error& /*failure*/) override {
    constexpr std::string_view key = "timeout=";
    const auto start = field == boost::beast::http::field::keep_alive ? value.find(key) : text::npos;
    int seconds = 0;
    if (start != text::npos &&
        std::from_chars(value.begin() + start + key.size(), value.end(), seconds).ec == std::errc{}) {
      idle_timeout_ = std::chrono::seconds{seconds};
    }
  }

  std::size_t on_body_impl(text bytes, error& /*failure*/) override {
    body_.append(bytes.data(), bytes.size());
    return bytes.size();
  }

  std::size_t on_chunk_body_impl(std::uint64_t /*remaining*/, text bytes, error& failure) override {
    return on_body_impl(bytes, failure);
  }

  void on_request_impl(boost::beast::http::verb /*verb*/, text /*method*/, text /*target*/, int /*version*/,
                       error& /*failure*/) override {}
  void on_header_impl(error& /*failure*/) override {}
  void on_body_init_impl(const boost::optional<std::uint64_t>& /*length*/, error& /*failure*/) override {}
  void on_chunk_header_impl(std::uint64_t /*size*/, text /*extensions*/, error& /*failure*/) override {}
  void on_finish_impl(error& /*failure*/) override {}

  std::string& body_;
  int status_ = 0;
  std::optional<std::chrono::seconds> idle_timeout_;
};

}  // namespace tickring::xxl
