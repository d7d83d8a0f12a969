#include "apps/api/replies.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "apps/http/server.hpp"
#include "messages/time/time_text.hpp"

namespace tickring::api {
namespace {

int status_of(operations::refusal_kind kind) {
  switch (kind) {
    case operations::refusal_kind::unauthenticated:
      return 401;
    case operations::refusal_kind::forbidden:
      return 403;
    case operations::refusal_kind::not_found:
      return 404;
    case operations::refusal_kind::conflict:
      return 409;
    case operations::refusal_kind::stale:
      return 412;
    case operations::refusal_kind::throttled:
      return 429;
    case operations::refusal_kind::unavailable:
      break;
  }
  return 503;
}

http::response problem_at(int status, std::string_view detail, const std::string& field, int line) {
  auto response = http::problem(status, detail);
  auto problem = boost::json::parse(response.body).as_object();
  if (!field.empty()) {
    problem["field"] = field;
  }
  if (line != 0) {
    problem["line"] = line;
  }
  response.body = boost::json::serialize(problem) + '\n';
  return response;
}

}  // namespace

http::response json_reply(const boost::json::value& value, int status) {
  return {.status = status, .content_type = "application/json", .body = boost::json::serialize(value) + '\n'};
}

http::response problem_reply(const input_error& error) {
  return problem_at(400, error.what(), error.field(), error.line());
}

http::response problem_reply(const operations::refusal& refused) {
  auto response = problem_at(status_of(refused.kind()), refused.what(), refused.field(), 0);
  if (response.status == 401) {
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  } else if (response.status == 429 || response.status == 503) {
    response.headers.emplace_back("Retry-After", std::to_string(refused.retry_after().count()));
  }
  return response;
}

boost::json::value time_json(std::optional<due_time> when) {
  return when ? boost::json::value(format_time(*when)) : boost::json::value();
}

boost::json::value instant_json(std::optional<instant> when) {
  return when ? boost::json::value(format_instant(*when)) : boost::json::value();
}

boost::json::value parsed_json(const std::optional<std::string>& text) {
  return text ? boost::json::parse(*text) : boost::json::value();
}

}  // namespace tickring::api
