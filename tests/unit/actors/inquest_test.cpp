#include "actors/proxy/inquest.hpp"

#include <catch2/catch.hpp>
#include <set>

namespace tickring {
namespace {

constexpr dispatch_id in_question = 7;
constexpr dispatch_id earlier_id = 5;
constexpr dispatch_id later_run = 9;

/// A stock executor at one moment.
struct evidence {
  bool idle = true;
  std::set<dispatch_id> logs{earlier_id};
  bool claims_any_log = false;
  std::optional<log_reference> earlier_run = log_reference{earlier_id};  ///< What the store finds for it.
};

inquiry doubt() {
  return {.id = in_question, .in_doubt = true};
}

/// The executor shows `second_look` after the inquest's first wait.
finding_kind verdict(const inquiry& subject, const evidence& first_look, const evidence& second_look) {
  inquest asking(subject, false);
  const auto* shown = &first_look;
  auto move = asking.resume();
  while (!std::holds_alternative<finding>(move)) {
    if (const auto* question = std::get_if<executor_question>(&move)) {
      const bool yes = question->kind == question_kind::idle
                           ? shown->idle
                           : shown->claims_any_log || shown->logs.contains(question->dispatch);
      move = asking.hear({yes ? answer_kind::yes : answer_kind::no});
    } else if (std::holds_alternative<inquest::earlier_run_wanted>(move)) {
      move = asking.hear_of_earlier_run(shown->earlier_run);
    } else {
      shown = &second_look;
      move = asking.resume();
    }
  }
  return std::get<finding>(move).kind;
}

finding_kind verdict(const inquiry& subject, const evidence& shown) {
  return verdict(subject, shown, shown);
}

finding_kind verdict_at_once(const inquiry& subject, bool remembers_ids, const executor_answer& answer) {
  inquest asking(subject, remembers_ids);
  asking.resume();
  return std::get<finding>(asking.hear(answer)).kind;
}

}  // namespace

TEST_CASE("idle with no log means never started, if it is seen twice") {
  CHECK(verdict(doubt(), {}) == finding_kind::never_started);
  CHECK(verdict(doubt(), {}, {.idle = false, .logs = {earlier_id, in_question}}) == finding_kind::running);
  CHECK(verdict(doubt(), {}, {.idle = false}) == finding_kind::unclear_busy);
}

TEST_CASE("no log is believed only if an earlier run has one, and the trigger can no longer arrive") {
  CHECK(verdict(doubt(), {.logs = std::set<dispatch_id>{}}) == finding_kind::unclear_idle);
  auto subject = doubt();
  subject.may_arrive = true;
  CHECK(verdict(subject, {}) == finding_kind::unclear_idle);
  CHECK(verdict(doubt(), {.earlier_run = std::nullopt}) == finding_kind::unclear_idle);
}

TEST_CASE("a log is believed only if an unused id has none") {
  CHECK(verdict(doubt(), {.logs = {in_question}}) == finding_kind::over);
  CHECK(verdict(doubt(), {.claims_any_log = true}) == finding_kind::unclear_idle);
}

TEST_CASE("on a busy executor only a later run that has started shows that the turn has passed") {
  auto subject = doubt();
  subject.later_run = log_reference{later_run};
  CHECK(verdict(subject, {.idle = false}) == finding_kind::unclear_busy);
  CHECK(verdict(subject, {.idle = false, .logs = {earlier_id, later_run}}) == finding_kind::never_started);
}

TEST_CASE("an accepted dispatch is over once its job is idle twice") {
  CHECK(verdict({in_question}, {}) == finding_kind::over);
  CHECK(verdict({in_question}, {}, {.idle = false}) == finding_kind::running);
}

TEST_CASE("a refusal means the executor is gone, and silence means nothing") {
  CHECK(verdict_at_once(doubt(), false, {answer_kind::refused}) == finding_kind::executor_gone);
  CHECK(verdict_at_once(doubt(), false, {answer_kind::silent}) == finding_kind::no_answer);
  CHECK(verdict_at_once(doubt(), false, {answer_kind::unusable}) == finding_kind::unanswerable);
}

TEST_CASE("an executor that has forgotten a dispatch that it accepted does not get it again") {
  const executor_answer never{.kind = answer_kind::yes, .memory = dispatch_memory::never_started};
  CHECK(verdict_at_once(doubt(), true, never) == finding_kind::never_started);
  CHECK(verdict_at_once({in_question}, true, never) == finding_kind::executor_gone);
}

}  // namespace tickring
