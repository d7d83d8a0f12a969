#include "messages/flows/slot_grants.hpp"

#include <catch2/catch.hpp>

namespace tickring {
namespace {

std::vector<run_id> runs_given_slots(std::int64_t limit, std::int64_t held,
                                     std::vector<slot_change> waiting) {
  std::vector<run_id> runs;
  for (const auto& chosen : choose_slot_holders(limit, held, std::move(waiting))) {
    runs.push_back(chosen.run);
  }
  return runs;
}

TEST_CASE("slots go to live runs first, and then by priority, due time and id") {
  const due_time later{std::chrono::seconds{1}};
  const std::vector<slot_change> waiting{{.run = 1, .priority = 9, .backfills = true},
                                         {.run = 2, .due_at = later},
                                         {.run = 4},
                                         {.run = 3},
                                         {.run = 5, .priority = 1, .due_at = later}};
  CHECK(runs_given_slots(10, 0, waiting) == std::vector<run_id>{5, 3, 4, 2, 1});
  CHECK(runs_given_slots(10, 8, waiting) == std::vector<run_id>{5, 3});
  CHECK(runs_given_slots(10, 10, waiting).empty());
  // More are held than allowed once a limit is lowered.
  CHECK(runs_given_slots(1, 3, waiting).empty());
}

TEST_CASE("a backfill leaves the last slot to a live run, unless it is the only one") {
  std::vector<slot_change> waiting{{.run = 1, .backfills = true}, {.run = 2, .backfills = true}};
  CHECK(runs_given_slots(2, 0, waiting) == std::vector<run_id>{1});
  CHECK(runs_given_slots(2, 1, waiting).empty());
  CHECK(runs_given_slots(1, 0, waiting) == std::vector<run_id>{1});
  waiting.push_back({.run = 3});
  CHECK(runs_given_slots(2, 0, waiting) == std::vector<run_id>{3});
  CHECK(runs_given_slots(3, 0, waiting) == std::vector<run_id>{3, 1});
}

}  // namespace
}  // namespace tickring
