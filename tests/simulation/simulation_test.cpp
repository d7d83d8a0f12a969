#include "tests/simulation/simulation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <cstdlib>

#include "messages/time/time_text.hpp"
#include "tests/simulation/checker.hpp"

namespace tickring::simulation {
namespace {

/// `TICKRING_SEEDS` is one seed, or `FIRST-LAST`.
std::pair<std::uint64_t, std::uint64_t> seed_range(std::uint64_t usual_count) {
  const char* variable = std::getenv("TICKRING_SEEDS");
  if (variable == nullptr) {
    return {1, usual_count};
  }
  const std::string text(variable);
  return {std::stoull(text), std::stoull(text.substr(text.find('-') + 1))};
}

std::string time_or_dash(std::optional<instant> when) {
  return when ? format_instant(*when) : "-";
}

std::string describe(const history& past) {
  std::string text;
  for (const auto& event : past.events) {
    text += event + '\n';
  }
  for (const auto& record : past.runs) {
    for (const auto& part : record.dispatches) {
      text += fmt::format(
          "stored: job {} run {} due {} +{} id {} attempt {} shard {} at {} {} until {}: {}\n", record.job,
          record.id, format_time(record.due_at), record.missed_count, part.id, part.attempt, part.shard,
          part.address, name_of(part.state), time_or_dash(part.ended_at), part.reason.text);
    }
  }
  for (const auto& seen : past.executions) {
    text += fmt::format("seen: job {} run {} id {} from node{} at {} {} sent {} came {} {} until {}\n",
                        seen.job->id, seen.run, seen.id, seen.node, seen.address, name_of(seen.fate),
                        format_instant(seen.released.wall), format_instant(seen.arrived.wall),
                        name_of(seen.state), format_instant(seen.ended->wall));
  }
  return text;
}

void hold_to_promises(std::size_t nodes, std::uint64_t usual_count) {
  const auto [first, last] = seed_range(usual_count);
  REQUIRE(first <= last);
  for (auto seed = first; seed <= last; ++seed) {
    INFO("TICKRING_SEEDS=" << seed);
    const auto past = simulate(seed, nodes);
    if (first == last) {
      fmt::print("{}", describe(past));
    }
    const auto found = check(past);
    INFO((found.empty() ? "" : fmt::format("{}: {}", name_of(found.front().broken), found.front().detail)));
    CHECK(found.empty());
  }
}

}  // namespace

TEST_CASE("one node keeps the promises", "[single]") {
  hold_to_promises(1, 300);
}

TEST_CASE("three nodes keep the promises", "[cluster]") {
  hold_to_promises(3, 100);
}

TEST_CASE("a seed always gives the same history") {
  const std::size_t nodes = GENERATE(1, 3);
  const auto past = simulate(7, nodes);
  CHECK(past.executions.size() > 20);
  CHECK(describe(past) == describe(simulate(7, nodes)));
}

TEST_CASE("the checker catches each planted fault") {
  using enum planted_fault;
  const auto [plant, broken] = GENERATE(table<planted_fault, promise>({
      {marks_are_not_stored, promise::never_twice},
      {plans_are_not_stored, promise::one_record},
      {triggers_are_resent_blindly, promise::never_twice},
      {results_are_inverted, promise::true_state},
      {clock_is_ahead, promise::never_early},
      {clock_is_behind, promise::not_late},
      {overlap_is_ignored, promise::overlap},
      {late_runs_are_dropped, promise::not_dropped},
      {joins_do_not_wait, promise::join},
      {long_results_are_lost, promise::join},
      {params_are_lost, promise::join},
      {paused_steps_run, promise::held},
      {requirements_are_ignored, promise::held},
      {limit_is_ignored, promise::limit},
      {keyed_limit_is_ignored, promise::limit},
      {item_limit_is_ignored, promise::limit},
      {backfill_is_unbounded, promise::backfill},
      {past_schedules_are_lost, promise::why},
      {failures_raise_no_signal, promise::upkeep},
  }));
  CAPTURE(plant);
  bool caught = false;
  // Some show only in a seed that has their workload, and a spell with no other trouble.
  for (std::uint64_t seed = 1; seed <= 300 && !caught; ++seed) {
    caught = std::ranges::count(check(simulate(seed, 1, plant)), broken, &violation::broken) > 0;
  }
  CHECK(caught);
}

}  // namespace tickring::simulation
