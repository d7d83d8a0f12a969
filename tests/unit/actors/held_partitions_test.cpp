#include "actors/tracker/held_partitions.hpp"

#include <catch2/catch.hpp>

namespace tickring {
namespace {

using namespace std::chrono_literals;
using partition_set = std::set<partition_id>;

struct holding {
  held_partitions held{"here"};
  job in_first{.id = 10};

  holding() {
    in_first.partition = 1;
    held.gain({1, 2});
    held.give_up({1, 3}, {});
  }

  static moment after(duration time) {
    return {instant{time}, steady_time{time}};
  }
};

}  // namespace

TEST_CASE_METHOD(holding, "a partition goes at a quiet moment early in a second") {
  CHECK(held.release_quiet_partitions({{1, activity::sending}}, after(100ms)).empty());
  CHECK(held.release_quiet_partitions({}, after(700ms)).empty());
  CHECK(held.release_quiet_partitions({{2, activity::sending}}, after(1100ms)) == partition_set{1});
  CHECK(held.all() == partition_set{2});
  CHECK_FALSE(held.is_handing_over());
}

TEST_CASE_METHOD(holding, "if no quiet moment comes, its starts are held back to make one") {
  held.give_up({1}, after(1s).steady);
  CHECK_FALSE(held.is_for_another_node(in_first, after(2s).steady));
  CHECK(held.is_for_another_node(in_first, after(2100ms).steady));
  CHECK(held.release_quiet_partitions({}, after(2700ms)) == partition_set{1});
}

TEST_CASE_METHOD(holding, "a run inside the node keeps its partition, and holds back no starts") {
  CHECK(held.release_quiet_partitions({{1, activity::running_in_node}}, after(1min)).empty());
  CHECK_FALSE(held.is_for_another_node(in_first, after(1min).steady));
}

TEST_CASE_METHOD(holding, "a job that has begun to move goes, even if a second change brings it back") {
  CHECK_FALSE(held.follow_move(in_first));
  auto moving = in_first;
  moving.moving = true;
  CHECK(held.follow_move(moving));
  CHECK(held.follow_move(in_first));
  CHECK(held.release_quiet_jobs([](job_id) { return activity::sending; }).empty());
  CHECK(held.release_quiet_jobs([](job_id) { return activity::quiet; }) == std::vector{in_first.id});
  CHECK_FALSE(held.follow_move(in_first));
}

}  // namespace tickring
