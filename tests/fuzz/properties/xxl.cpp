#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "messages/wire/xxl/admin_calls.hpp"
#include "messages/wire/xxl/executor_calls.hpp"
#include "messages/wire/xxl/http_address.hpp"
#include "tests/fuzz/properties/checking.hpp"
#include "tests/fuzz/properties/properties.hpp"

namespace tickring::testing {
namespace {

bool check_as_registration(std::string_view input) {
  const auto read = unless_refused([&] { return xxl::read_registration(input, false); });
  if (!read) {
    return false;
  }
  expect(xxl::parse_http_address(read->address).has_value(), "a registered address can be called");
  const boost::json::object body{
      {"registryGroup", "EXECUTOR"}, {"registryKey", read->group}, {"registryValue", read->address}};
  const auto again = xxl::read_registration(boost::json::serialize(body), false);
  expect(again.group == read->group && again.address == read->address, "a registration reads back");
  return true;
}

bool check_as_callbacks(std::string_view input) {
  const auto batch = unless_refused([&] { return xxl::read_callbacks(input); });
  if (!batch) {
    return false;
  }
  for (const auto& result : batch->results) {
    expect(is_clean_text(result.message), "a result's message can be stored");
    expect(result.kind == result_kind::succeeded || !result.message.empty(), "a failure has a message");
  }
  boost::json::error_code not_json;
  if (const auto strict = boost::json::parse(input, not_json); !not_json && strict.is_array()) {
    expect(batch->results.size() + batch->unreadable == strict.get_array().size(), "each item is counted");
  }
  return true;
}

/// Some executors escape only quotes and backslashes.
void check_as_handlers_message(std::string_view input) {
  std::string body = R"([{"logId":7,"handleCode":200,"handleMsg":")";
  for (const char letter : input) {
    body += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
  }
  const auto batch = xxl::read_callbacks(body + "\"}]");
  expect(batch.results.size() == 1 && batch.results[0].message == clean_text(input),
         "no message costs its run the result");
  expect(boost::json::parse(xxl::refusal_reply(input)).at("msg").as_string() == clean_text(input),
         "a refusal is JSON, whatever it quotes");
}

bool check_as_reply(std::string_view input) {
  const std::string secret = "hunter2";
  const auto is_safe = [&](const std::string& text) {
    return is_clean_text(text) && text.find(secret) == std::string::npos;
  };
  const text_map secrets{{"db", secret}};
  const auto got = xxl::read_reply(200, input);
  const auto report = xxl::report_of(got, overlap_policy::executor_skip, secrets);
  expect(is_safe(report.message), "a report is valid text with no secret");
  expect((got.kind == xxl::reply_kind::unreadable) == (report.status == delivery_status::silent),
         "only an unreadable reply leaves a trigger in doubt");
  for (const auto kind : {question_kind::idle, question_kind::log}) {
    const auto answer = xxl::answer_of(got, {.kind = kind, .from_line = 3}, secrets);
    expect(is_safe(answer.text), "an answer is valid text with no secret");
    expect(answer.next_line >= 3, "a log is never read backwards");
  }
  return got.kind != xxl::reply_kind::unreadable;
}

}  // namespace

bool check_xxl_properties(std::string_view input) {
  check_as_handlers_message(input);
  const bool is_registration = check_as_registration(input);
  const bool is_callback = check_as_callbacks(input);
  return check_as_reply(input) || is_registration || is_callback;
}

}  // namespace tickring::testing
