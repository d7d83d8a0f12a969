#include "apps/http/request_parser.hpp"

#include <algorithm>
#include <cctype>
#include <limits>

namespace tickring::http {

request_parser::request_parser(std::size_t max_header_bytes) {
  header_limit(static_cast<std::uint32_t>(max_header_bytes));
  body_limit(std::numeric_limits<std::uint64_t>::max());
}

void request_parser::on_request_impl(boost::beast::http::verb verb, text method, text target, int version,
                                     error_code& /*error*/) {
  is_head = verb == boost::beast::http::verb::head;
  is_http_1_0 = version == 10;
  message.method = is_head ? text{"GET"} : method;
  const auto question_mark = target.find('?');
  message.path = target.substr(0, question_mark);
  if (question_mark != text::npos) {
    message.query = target.substr(question_mark + 1);
  }
}

void request_parser::on_field_impl(boost::beast::http::field /*field*/, text name, text value,
                                   error_code& /*error*/) {
  // A trailer must not add to a header that has been judged already.
  if (!in_header_) {
    return;
  }
  auto& key = message.headers.emplace_back(name, value).first;
  std::ranges::transform(key, key.begin(), [](unsigned char letter) { return std::tolower(letter); });
}

void request_parser::on_header_impl(error_code& error) {
  in_header_ = false;
  if (message.header("transfer-encoding") && !chunked()) {
    error = boost::beast::http::error::bad_transfer_encoding;
  }
}

std::size_t request_parser::on_body_impl(text part, error_code& error) {
  return append_body(part, error);
}

std::size_t request_parser::on_chunk_body_impl(std::uint64_t /*remaining*/, text part, error_code& error) {
  return append_body(part, error);
}

std::size_t request_parser::append_body(text part, error_code& error) {
  body_bytes_read += part.size();
  if (filter) {
    filter({part.data(), part.size()}, message.body);
  } else if (body_bytes_read <= max_body_bytes) {
    message.body.append(part.data(), part.size());
  }
  if ((filter ? message.body.size() : body_bytes_read) > max_body_bytes) {
    error = boost::beast::http::error::body_limit;
    return 0;
  }
  return part.size();
}

}  // namespace tickring::http
