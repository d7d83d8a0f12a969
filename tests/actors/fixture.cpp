#include "tests/actors/fixture.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tickring::harness {

times each_second(std::int64_t first, std::int64_t last) {
  times all(static_cast<std::size_t>(last - first + 1));
  std::iota(all.begin(), all.end(), first);
  return all;
}

fixture::fixture(const testbed_options& options) : testbed(options), a(add_executor("g", "http://a/")) {}

void fixture::set_job(const std::string& keys, const std::string& name) {
  apply(fmt::format("jobs: [{{name: {}, group: g, handler: h, {}}}]", name, keys));
}

void fixture::crash_for(time_span outage) {
  node().crash();
  run_for(outage);
  node().start();
}

run_id fixture::run_now(const std::string& name) {
  const auto id = run_by_hand(name);
  run_for(100ms);
  return id;
}

void fixture::leave_an_earlier_run() {
  set_job("", "earlier");
  const auto id = run_by_hand("earlier");
  run_for(1s);
  REQUIRE(state_of(id) == run_state::succeeded);
}

times fixture::started(const std::string& name) {
  times found;
  for (const auto& each : executions(name)) {
    if (each.started) {
      found.push_back((each.due_at - origin).count());
    }
  }
  return found;
}

times fixture::start_seconds(const std::string& name) {
  times found;
  for (const auto& each : executions(name)) {
    if (each.started) {
      found.push_back((second_of(each.started->wall) - origin).count());
    }
  }
  return found;
}

std::string fixture::places(const std::string& name) {
  std::string letters;
  for (const auto& each : executions(name)) {
    letters += each.address.at(std::string_view("http://").size());
  }
  return letters;
}

std::string fixture::states(const std::string& name) {
  std::string list;
  for (const auto& each : runs(name)) {
    if (each.due_at <= now().wall) {
      list += list.empty() ? "" : " ";
      list += name_of(each.state);
    }
  }
  return list;
}

run_state fixture::state_of(run_id id) {
  return run_with_id(id).state;
}

run fixture::run_due(std::int64_t second, const std::string& name) {
  const auto all = runs(name);
  const auto found = std::ranges::find(all, at(second), &run::due_at);
  REQUIRE(found != all.end());
  return *found;
}

}  // namespace tickring::harness
