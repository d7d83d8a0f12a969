#include "actors/tracker/late_starts.hpp"

#include <catch2/catch.hpp>

namespace tickring {

using namespace std::chrono_literals;

TEST_CASE("late runs leave the line in due order, one a millisecond") {
  late_starts line;
  const steady_time now{1h};
  line.add(due_time{30s}, 1, now);
  line.add(due_time{10s}, 2, now);
  line.add(due_time{20s}, 3, now);
  CHECK(line.take_turns(now).empty());
  CHECK(line.take_turns(now + 2ms) == std::vector<run_id>{2, 3});
  CHECK(line.take_turns(now + 3ms) == std::vector<run_id>{1});
}

TEST_CASE("a stall saves up no flood of late runs") {
  late_starts line;
  for (run_id run = 0; run < 1000; ++run) {
    line.add({}, run, steady_time{1h});
  }
  CHECK(line.take_turns(steady_time{2h}).size() == 100);
}

}  // namespace tickring
