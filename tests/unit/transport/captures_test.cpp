#include <boost/json/parse.hpp>
#include <fstream>

#include "messages/wire/xxl/admin_calls.hpp"
#include "messages/wire/xxl/executor_calls.hpp"
#include "tests/unit/transport/fake_server.hpp"
#include "tests/unit/transport/network_fixture.hpp"

using namespace tickring;
using namespace tickring::testing;
using Catch::Contains;

namespace {

/// One recorded request and its response.
struct recorded_call {
  std::string step;
  seen_request request;
  seen_request response;

  bool calls(std::string_view path) const {
    return request.target().ends_with(path) && request.target().starts_with("POST");
  }

  std::int64_t field(std::string_view key) const {
    return boost::json::parse(request.body).at(key).as_int64();
  }

  xxl::reply reply() const {
    return xxl::read_reply(std::stoi(response.head.substr(9, 3)), response.body);
  }
};

/// Long messages were cut when they were recorded.
bool is_whole(const seen_request& message) {
  return !message.body.ends_with("bytes in all>");
}

struct capture {
  explicit capture(const std::filesystem::path& file) : name(file.stem()) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    const auto recorded = boost::json::parse(text.str());
    for (const auto& entry : recorded.at("exchanges").as_array()) {
      if (const auto* request = entry.as_object().if_contains("request")) {
        const auto* response = entry.at("response").if_string();
        exchanges.push_back({std::string(entry.at("step").as_string()),
                             split_message(std::string(request->as_string())),
                             split_message(response != nullptr ? std::string(*response) : "\r\n\r\n")});
      }
    }
  }

  bool is_java() const {
    return name.starts_with("java");
  }

  std::string_view path() const {
    return name_of(name.starts_with("java-3.5") ? trigger_path::trigger : trigger_path::run);
  }

  /// There must be some.
  std::vector<recorded_call> calls(std::string_view path, std::string_view step = {}) const {
    std::vector<recorded_call> found;
    std::ranges::copy_if(exchanges, std::back_inserter(found), [&](const recorded_call& next) {
      return next.calls(path) && (step.empty() || next.step == step);
    });
    CAPTURE(path, step);
    REQUIRE(!found.empty());
    return found;
  }

  std::string name;
  std::vector<recorded_call> exchanges;
};

void check_registrations(const capture& recorded) {
  for (const auto& call : recorded.exchanges) {
    if (call.calls("/api/registry") || call.calls("/api/registryRemove")) {
      const auto read = xxl::read_registration(
          call.request.body, !call.request.header(std::string(xxl::app_name_header)).empty());
      CHECK(read.group == "demo-app");
      CHECK_THAT(call.request.body, Contains('"' + read.address + '"'));
      CHECK(name_of(read.path) == recorded.path());
    }
  }
}

void check_callbacks(const capture& recorded) {
  std::map<dispatch_id, run_result> first_results;
  for (const auto& call : recorded.calls("/api/callback")) {
    if (is_whole(call.request)) {
      const auto batch = xxl::read_callbacks(call.request.body);
      CHECK(batch.unreadable == 0);
      for (const auto& result : batch.results) {
        first_results.emplace(result.id, result);
      }
    }
  }
  CHECK(first_results.at(102).kind == result_kind::succeeded);
  CHECK(first_results.at(106).kind == result_kind::succeeded);
  if (recorded.is_java()) {
    CHECK(first_results.at(101).kind == result_kind::failed);
    CHECK(first_results.at(101).message == "failed on purpose");
    CHECK_THAT(first_results.at(102).message, Contains("héllo 世界 \"q\" <b>&😀"));
    CHECK(first_results.at(114).kind == result_kind::timed_out);
  }
}

delivery_status status_of(const recorded_call& call) {
  const bool discards = call.request.body.find("DISCARD_LATER") != std::string::npos;
  return xxl::report_of(call.reply(), discards ? overlap_policy::executor_skip : overlap_policy::queue, {})
      .status;
}

void check_triggers(const capture& recorded) {
  const auto path = recorded.path();
  CHECK(recorded.calls(path == "/run" ? "/trigger" : "/run").at(0).reply().kind ==
        xxl::reply_kind::unknown_path);
  CHECK(status_of(recorded.calls(path, "echo").at(0)) == delivery_status::accepted);
  CHECK(status_of(recorded.calls(path, "unknown handler").at(0)) == delivery_status::refused);
  CHECK(status_of(recorded.calls(path, "malformed json").at(0)) != delivery_status::accepted);
  // That one executor takes every trigger, and fails it in a callback.
  CHECK(status_of(recorded.calls(path, "discard later").at(1)) ==
        (recorded.name.starts_with("node-dalongrong") ? delivery_status::accepted
                                                      : delivery_status::discarded));
  for (const auto& call : recorded.calls(path)) {
    CAPTURE(call.step, call.response.body);
    if (call.response.head.starts_with("HTTP/1.1 413")) {
      CHECK(status_of(call) == delivery_status::refused);
    } else if (recorded.is_java() && call.step.starts_with("duplicate")) {
      CHECK(status_of(call) == delivery_status::accepted);
    }
    // Either of these would have the trigger sent again.
    CHECK(call.reply().kind != xxl::reply_kind::wrong_token);
    CHECK(call.reply().kind != xxl::reply_kind::unknown_path);
  }
}

void check_questions(const capture& recorded) {
  const auto answer = [](const recorded_call& call, question_kind kind) {
    return xxl::answer_of(call.reply(), {.kind = kind}, {}).kind;
  };
  CHECK(answer(recorded.calls("/beat", "beat").at(1), question_kind::beat) == answer_kind::yes);
  const bool checks_token = recorded.is_java() || recorded.name.starts_with("node");
  for (const auto& call : recorded.calls("/beat", "auth")) {
    if (call.request.header(std::string(xxl::token_header)) == "wrong") {
      CHECK(call.reply().kind == (checks_token ? xxl::reply_kind::wrong_token : xxl::reply_kind::ok));
    }
  }
  CHECK(answer(recorded.calls("/idleBeat").at(0), question_kind::idle) == answer_kind::no);
  CHECK(answer(recorded.calls("/idleBeat").at(1), question_kind::idle) == answer_kind::yes);
  CHECK(answer(recorded.calls("/kill").at(0), question_kind::kill) ==
        (recorded.name.starts_with("node-dalongrong") ? answer_kind::no : answer_kind::yes));
}

void check_logs(const capture& recorded) {
  for (const auto& call : recorded.calls("/log", "log")) {
    CAPTURE(call.request.body, call.response.body);
    const auto from_line = static_cast<int>(call.field("fromLineNum"));
    const auto answer =
        xxl::answer_of(call.reply(), {.kind = question_kind::log, .from_line = from_line}, {});
    CHECK(answer.next_line >= from_line);
    const bool has_both_dates = call.request.body.find("logDateTim\"") != std::string::npos &&
                                call.request.body.find("logDateTime\"") != std::string::npos;
    if (!recorded.is_java()) {
      CHECK(answer.kind != answer_kind::no);
    } else if (has_both_dates && is_whole(call.response)) {
      CHECK(answer.kind == (call.field("logId") == 102 ? answer_kind::yes : answer_kind::no));
      CHECK(answer.text.empty() == (from_line > 1 || answer.kind == answer_kind::no));
    }
  }
}

}  // namespace

TEST_CASE("what real executors sent is read for what it means") {
  const std::filesystem::path folder = "../shared/xxl-job/captures";
  if (!std::filesystem::is_directory(folder)) {
    WARN("skipped: there is no " << folder);
    return;
  }
  REQUIRE(!std::filesystem::is_empty(folder));
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    const capture recorded(file);
    CAPTURE(recorded.name);
    check_registrations(recorded);
    check_callbacks(recorded);
    check_triggers(recorded);
    check_questions(recorded);
    check_logs(recorded);
  }
}
