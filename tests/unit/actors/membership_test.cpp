#include "actors/registry/membership.hpp"

#include <catch2/catch.hpp>
#include <random>

namespace tickring {
namespace {

using namespace std::chrono_literals;

roster_group group_of(group_id id, std::vector<executor_entry> executors, group_spec spec = {.name = "g"}) {
  return {std::make_shared<const group_access>(group_access{id, std::move(spec)}), std::move(executors)};
}

bool are_equal(const roster& left, const roster& right) {
  return std::ranges::equal(left.groups, right.groups, [](const auto& one, const auto& other) {
    return *one.second.access == *other.second.access && one.second.executors == other.second.executors;
  });
}

/// Up to three groups with up to six executors. Some groups have a fixed list, in an order of its own.
roster random_roster(std::mt19937& random) {
  roster made;
  for (group_id id = 1; id <= 3; ++id) {
    std::vector<executor_entry> executors;
    for (const auto* address : {"a", "b", "c", "d", "e", "f"}) {
      if (random() % 3 != 0) {
        executors.push_back({.address = address, .drained = random() % 4 == 0});
      }
    }
    group_spec spec{.name = "g"};
    if (random() % 3 == 0) {
      std::ranges::reverse(executors);
      std::ranges::transform(executors, std::back_inserter(spec.addresses), &executor_entry::address);
    }
    if (random() % 5 != 0) {
      made.groups.emplace(id, group_of(id, std::move(executors), std::move(spec)));
    }
  }
  return made;
}

struct fleet {
  membership members;
  steady_time now{};
  instant wall{};

  fleet() {
    members.adopt(
        {{{1, group_of(1, {})}, {2, group_of(2, {{"fixed"}}, {.name = "f", .addresses = {"fixed"}})}}}, now);
  }

  roster_change beat(const std::string& address, group_id group = 1, bool leaving = false) {
    wall += 1s;
    return members.take({{{group, address}, trigger_path::run, leaving, wall}}, now);
  }

  const executor_entry& entry(const std::string& address, group_id group = 1) const {
    return *members.current().find(executor_key{group, address});
  }
};

}  // namespace

TEST_CASE("a copy that is given the changes stays equal to the roster") {
  std::mt19937 random(1);
  roster copy;
  for (int round = 0; round < 500; ++round) {
    const auto next = random_roster(random);
    copy.apply(change_between(copy, next));
    REQUIRE(are_equal(copy, next));
    REQUIRE(change_between(copy, next).empty());
  }
}

TEST_CASE_METHOD(fleet, "a change names only the executor that it is about, however many there are") {
  for (int number = 0; number < 2000; ++number) {
    beat(std::to_string(number));
  }
  const auto change = beat("7", 1, true);
  CHECK(change.groups.empty());
  REQUIRE(change.executors.size() == 1);
  CHECK(change.executors.front().entry.departed);
  CHECK(members.set_health({1, "8"}, executor_health::unreachable, "").executors.size() == 1);
  CHECK(members.adopt(members.current(), now).empty());
}

TEST_CASE_METHOD(fleet, "health outlasts a heartbeat and a reading, but not a departure") {
  beat("a");
  members.set_health({1, "a"}, executor_health::unreachable, "no route");
  beat("a");
  auto stored = members.current();
  stored.groups.at(1).executors.front().health = executor_health::healthy;
  members.adopt(stored, now);
  CHECK(entry("a").health == executor_health::unreachable);
  beat("a", 1, true);
  beat("a");
  CHECK(entry("a").health == executor_health::healthy);
}

TEST_CASE_METHOD(fleet, "a fixed list takes no newcomer, and loses no member") {
  CHECK(beat("other", 2).empty());
  CHECK(beat("fixed", 2, true).empty());
  beat("fixed", 2);
  CHECK(entry("fixed", 2).seen_at == wall);
  CHECK(members.expired(now + 1h).empty());
}

TEST_CASE_METHOD(fleet, "only an executor that has fallen silent expires") {
  beat("quiet");
  beat("lively");
  now += 60s;
  beat("lively");
  CHECK(members.expired(now + 30s).empty());
  const auto farewells = members.expired(now + 31s);
  REQUIRE(farewells.size() == 1);
  CHECK(farewells.front().address == "quiet");
}

}  // namespace tickring
