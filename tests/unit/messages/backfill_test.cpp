#include "messages/flows/backfill.hpp"

#include <catch2/catch.hpp>

#include "messages/text/input_error.hpp"

namespace tickring {
namespace {

using namespace std::chrono_literals;

constexpr due_time first_of_march = std::chrono::sys_days{2027y / 3 / 1};

job_spec job_every(std::chrono::seconds period) {
  job_spec spec{.name = "report"};
  spec.schedule.kind = schedule_kind::every;
  spec.schedule.period = period;
  return spec;
}

TEST_CASE("a backfill counts `every` back from before the job was made, and includes both ends") {
  const auto made = first_of_march + 10h + 7min;
  CHECK(past_due_times(job_every(1h), made, "UTC", nullptr, first_of_march + 7min,
                       first_of_march + 2h + 7min) ==
        std::vector<due_time>{first_of_march + 7min, first_of_march + 1h + 7min, first_of_march + 2h + 7min});
}

TEST_CASE("a backfill needs a job with fixed times, and not too many of them") {
  const auto times_until = [](const job_spec& spec, std::int64_t last_second) {
    return past_due_times(spec, first_of_march, "UTC", nullptr, first_of_march + 1s,
                          first_of_march + std::chrono::seconds{last_second});
  };
  CHECK(std::ssize(times_until(job_every(1s), max_backfill_times)) == max_backfill_times);
  CHECK_THROWS_WITH(times_until(job_every(1s), max_backfill_times + 1), Catch::Contains("100001 due times"));
  CHECK_THROWS_AS(times_until({.name = "child"}, 1), input_error);
}

TEST_CASE("a backfill leaves out what is under way and, unless it redoes them, what succeeded") {
  const bool redo = GENERATE(false, true);
  CHECK(spares_due_time({1, run_state::running, false}, redo));
  CHECK(spares_due_time({1, run_state::succeeded, true}, redo) == !redo);
  CHECK_FALSE(spares_due_time({1, run_state::failed, true}, redo));
  CHECK_FALSE(spares_due_time({1, run_state::unknown, true}, redo));
}

TEST_CASE("a backfill counts a flow once all its runs have ended") {
  backfill progress;
  const auto count = [&](run_state root, run_state child, bool child_ended = true) {
    return count_ended_flow(progress, 1, {{1, root, true}, {2, child, child_ended}});
  };
  CHECK_FALSE(count(run_state::failed, run_state::running, false));
  CHECK(progress.succeeded + progress.failed == 0);

  CHECK(count(run_state::succeeded, run_state::succeeded));
  CHECK(count(run_state::succeeded, run_state::skipped));
  CHECK(progress.succeeded == 2);

  CHECK(count(run_state::succeeded, run_state::failed));
  CHECK(count(run_state::failed, run_state::succeeded));
  CHECK(count(run_state::skipped, run_state::skipped));
  CHECK(progress.failed == 3);
}

TEST_CASE("a backfill keeps its concurrency under way until its due times run out") {
  CHECK(flows_to_start({.concurrency = 3, .total = 10}) == 3);
  CHECK(flows_to_start({.concurrency = 3, .total = 10, .started = 3}) == 0);
  CHECK(flows_to_start({.concurrency = 3, .total = 10, .started = 3, .succeeded = 1, .failed = 1}) == 2);
  CHECK(flows_to_start({.concurrency = 3, .total = 10, .started = 9, .succeeded = 9}) == 1);
}

TEST_CASE("a backfill ends with its last flow, or with its job") {
  CHECK(final_state_of({.total = 3, .started = 3, .succeeded = 2}, true) == std::nullopt);
  CHECK(final_state_of({.total = 3, .started = 3, .succeeded = 2, .failed = 1}, true) ==
        backfill_state::done);
  CHECK(final_state_of({.total = 3, .started = 1}, false) == backfill_state::cancelled);
}

}  // namespace
}  // namespace tickring
