#include "storage/flows/backfills.hpp"
#include "storage/history/time_account.hpp"
#include "tests/actors/fixture.hpp"

namespace tickring::harness {
namespace {

using storage::no_record_cause;

struct asking_why : fixture {
  storage::time_account why(due_time when) {
    return storage::account_for_time(store(), job("j"), when, now().wall);
  }
};

}  // namespace

TEST_CASE_METHOD(asking_why,
                 "a missed range has its due times and no others, also once part of it is backfilled") {
  set_job("every: 10s");
  run_until(at(5));
  crash_for(62s);
  run_for(1s);
  const auto plan = storage::plan_backfill(store(), job("j"), "UTC", at(20), at(20), false);
  change_store([&](storage::database& db) { storage::start_backfill(db, plan, now().wall); });
  run_for(2s);
  set_job("every: 7s");

  CHECK(why(at(40)).runs.at(0).reason.code == reason_code::server_down);
  CHECK(why(at(20)).runs.at(0).state == run_state::missed);
  CHECK(why(at(20)).runs.at(1).source == run_source::backfill);
  CHECK(why(at(41)).runs.empty());
  CHECK(why(at(41)).cause == no_record_cause::not_due);
}

TEST_CASE_METHOD(asking_why, "a missed range does not stand for the times of a later schedule") {
  set_job("every: 10s");
  run_until(at(5));
  crash_for(62s);
  run_for(1s);
  pause("j");
  step_clock(-60s);
  set_job("every: 1s, paused: true");
  run_for(2min);

  CHECK(why(at(41)).runs.empty());
  CHECK(why(at(41)).cause == no_record_cause::paused);
}

TEST_CASE_METHOD(asking_why, "a day off is remembered after a pause, and after the calendar has changed") {
  apply("calendars: [{name: days, exclude: [2030-01-07]}]");
  set_job("cron: '0 * * * * ?', zone: UTC, calendar: days");
  run_until(at(70));
  pause("j");
  run_until(at(130));
  resume("j");
  apply("calendars: [{name: days, exclude: [2030-01-08]}]");
  run_until(at(190));

  CHECK(why(at(60)).cause == no_record_cause::not_due);
  CHECK(format_day(why(at(60)).holiday.value().day) == "2030-01-07");
  CHECK(why(at(120)).cause == no_record_cause::paused);
  CHECK(why(at(180)).runs.size() == 1);
  CHECK_FALSE(why(at(181)).holiday);
}

TEST_CASE_METHOD(asking_why, "a due time that has yet to be planned is told from one that was pruned") {
  set_job("every: 10s");
  run_until(at(12));
  node().crash();
  run_until(at(45));
  store().execute("DELETE FROM runs WHERE due_at = ?", {at(10)});
  CHECK(why(at(10)).cause == no_record_cause::pruned);
  CHECK(why(at(40)).cause == no_record_cause::not_taken_up);
}

TEST_CASE_METHOD(asking_why, "a queued run names the run that is in its way now") {
  a.handles({{.takes = 10s}, {.takes = 10s}, {.takes = 10s}});
  set_job("every: 1s");
  run_until(at(15));
  const auto waiting = why(at(3)).runs.at(0);
  CHECK(run_due(1).state == run_state::succeeded);
  CHECK(waiting.reason.text == fmt::format("waiting for run {}", run_due(2).id));
  CHECK(waiting.dispatches.at(0).reason == waiting.reason);
}

}  // namespace tickring::harness
