#include "actors/trigger/router.hpp"

#include <catch2/catch.hpp>

namespace tickring {
namespace {

struct routing {
  roster known;
  router picker{known, 1};

  void list(std::vector<executor_entry> executors) {
    roster all;
    all.groups[1] = {std::make_shared<const group_access>(group_access{1}), std::move(executors)};
    const auto change = change_between(known, all);
    known.apply(change);
    picker.follow(change);
  }

  static route_request request_by(route_strategy route) {
    return {
        .job = std::make_shared<const job>(job{.id = 3, .group = 1, .spec = {.group = "g", .route = route}})};
  }

  std::string picks(route_strategy route, int count) {
    std::string addresses;
    while (count-- > 0) {
      addresses += picker.decide(request_by(route)).address;
    }
    return addresses;
  }
};

}  // namespace

TEST_CASE("the hash is XXL-Job's") {
  CHECK(ring_hash("1") == 943901380);
  CHECK(ring_hash("42") == 3905343649);
  CHECK(ring_hash("SHARD-http://192.0.2.1:9999/-NODE-0") == 113244789);
}

TEST_CASE("losing an executor moves only the jobs that were hashed to it") {
  const hash_ring three({"a", "b", "c"});
  const hash_ring two({"a", "b"});
  for (job_id id = 1; id <= 200; ++id) {
    CHECK((three.place(id) == 2 || three.place(id) == two.place(id)));
  }
}

TEST_CASE_METHOD(
    routing,
    "an executor that fails its probe but replies is the last resort, and the others out of use never are") {
  std::vector<executor_entry> executors{
      {.address = "a", .health = executor_health::unhealthy},
      {.address = "b", .drained = true},
      {.address = "c", .departed = true},
      {.address = "d", .health = executor_health::unreachable, .replies = true},
      {.address = "e"}};
  for (const auto* expected : {"e", "d", ""}) {
    list(executors);
    CHECK(picks(route_strategy::first, 1) == expected);
    executors.pop_back();
  }
  CHECK(picker.decide(request_by(route_strategy::first)).failure.text ==
        "every executor of group 'g' is drained or unhealthy");
}

TEST_CASE_METHOD(routing, "executors that were tried are passed over") {
  list({{"a"}, {"b"}});
  auto request = request_by(route_strategy::first);
  request.avoid = {"a"};
  CHECK(picker.decide(request).address == "b");
  request.avoid = {"a", "b"};
  CHECK(picker.decide(request).failure.text == "no executor of group 'g' could be reached");
}

TEST_CASE_METHOD(routing, "a newcomer does not take every run until it has caught up") {
  const auto route = GENERATE(route_strategy::least_frequent, route_strategy::least_recent);
  list({{"a"}, {"b"}});
  picks(route, 100);
  list({{"a"}, {"b"}, {"c"}});
  CHECK(std::ranges::count(picks(route, 9), 'c') == 3);
}

TEST_CASE_METHOD(routing, "a broadcast is split over all executors, and a shard goes back to its own") {
  list({{"a"}, {"b"}, {"c"}});
  auto request = request_by(route_strategy::broadcast);
  request.preferred = "c";
  CHECK(picker.decide(request).address == "c");
  request.split = true;
  const auto split = picker.decide(request);
  CHECK(split.address == "a");
  CHECK(split.further == std::vector<std::string>{"b", "c"});
}

}  // namespace tickring
