#include "messages/model/reason.hpp"

#include <boost/json/parse.hpp>
#include <catch2/catch.hpp>
#include <set>

#include "messages/text/enum_names.hpp"

namespace tickring {

TEST_CASE("the codes that are stored keep their numbers and their names") {
  CHECK(name_of(static_cast<reason_code>(3)) == "timed_out");
  CHECK(name_of(reason_code::timed_out) == "timed_out");
  CHECK(name_of(static_cast<reason_code>(25)) == "blocked");
  CHECK(name_of(reason_code::blocked) == "blocked");
  CHECK(name_of(static_cast<reason_code>(58)) == "imported_apart");
  CHECK(name_of(reason_code::imported_apart) == "imported_apart");
  const auto names = names_of(reason_code{});
  CHECK(std::set(names.begin(), names.end()).size() == names.size());
}

TEST_CASE("a reason's text is made from its code and values, and a value stays text") {
  const auto reason = make_reason(reason_code::executor_refused, {{"message", "{run} \"quoted\" {"}});
  CHECK(reason.text == "the executor refused it: {run} \"quoted\" {");
  CHECK(values_of(reason).at("message") == "{run} \"quoted\" {");
}

TEST_CASE("a cause, a stop and a shard add to the text and the values, and leave the code") {
  const auto retry = with_cause(make_reason(reason_code::retry_after_failure, {{"attempt", 1}}),
                                handler_reason(false, "it broke"));
  const auto whole = with_shard(with_stop(retry, make_reason(reason_code::job_paused)), 2, 3);
  CHECK(whole.code == reason_code::retry_after_failure);
  CHECK(whole.text == "shard 2 of 3: the job was paused; attempt 1 failed: it broke");
  CHECK(values_of(whole) == boost::json::parse(R"({"attempt": "1", "shard": "2", "shards": "3",
      "cause": {"code": "handler_failed", "values": null, "text": "it broke"},
      "stop": {"code": "job_paused", "values": {}, "text": "the job was paused"}})"));
}

TEST_CASE("a handler's words decide nothing") {
  CHECK(handler_reason(false, "timed out waiting for the bank").code == reason_code::handler_failed);
  CHECK(handler_reason(true, "blocked: nothing").code == reason_code::handler_succeeded);
  CHECK(handler_reason(true, "") == run_reason{});
}

}  // namespace tickring
