#pragma once

#include <boost/beast/http/basic_parser.hpp>
#include <cstddef>
#include <cstdint>

#include "apps/http/message.hpp"

namespace tickring::http {

/// Parses one request straight into our own struct.
class request_parser final : public boost::beast::http::basic_parser<true> {
public:
  using error_code = boost::system::error_code;
  using text = boost::beast::string_view;

  explicit request_parser(std::size_t max_header_bytes);

  request message;
  bool is_head = false;
  bool is_http_1_0 = false;
  /// Set once the header is known, which is too late for Beast's own limit.
  std::size_t max_body_bytes = 0;
  body_filter filter;
  std::uint64_t body_bytes_read = 0;

private:
  std::size_t append_body(text part, error_code& error);

  void on_request_impl(boost::beast::http::verb verb, text method, text target, int version,
                       error_code& error) override;
  void on_field_impl(boost::beast::http::field field, text name, text value, error_code& error) override;
  void on_header_impl(error_code& error) override;
  std::size_t on_body_impl(text part, error_code& error) override;
  std::size_t on_chunk_body_impl(std::uint64_t remaining, text part, error_code& error) override;

  void on_response_impl(int /*code*/, text /*reason*/, int /*version*/, error_code& /*error*/) override {}
  void on_body_init_impl(const boost::optional<std::uint64_t>& /*length*/, error_code& /*error*/) override {}
  void on_chunk_header_impl(std::uint64_t /*size*/, text /*extensions*/, error_code& /*error*/) override {}
  void on_finish_impl(error_code& /*error*/) override {}

  bool in_header_ = true;
};

}  // namespace tickring::http
