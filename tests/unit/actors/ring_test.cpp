#include <catch2/catch.hpp>
#include <map>
#include <random>

#include "actors/ring/time_ring.hpp"

namespace tickring {
namespace {

using namespace std::chrono_literals;
using timers = std::vector<ring_timer>;

constexpr due_time ring_start{1'900'000'000s};

}  // namespace

TEST_CASE("a time wheel gives each timer once, in order, when its second is swept") {
  const auto seed = GENERATE(range(0U, 20U));
  CAPTURE(seed);
  std::mt19937 random(seed);
  const auto some_seconds = [&random] {
    constexpr std::array scales{3U, 100U, 5'000U, 200'000U};
    const auto scale = scales.at(random() % scales.size());
    return std::chrono::seconds{1 + random() % scale};
  };
  time_wheel wheel(ring_start);
  std::map<run_id, due_time> waiting;
  for (run_id id = 1; id <= 400; ++id) {
    waiting[id] = wheel.position() + some_seconds();
    wheel.add({waiting[id], id});
    if (random() % 3 != 0) {
      continue;
    }
    const auto second = wheel.position() + (random() % 8 == 0 ? -some_seconds() : some_seconds());
    timers due;
    wheel.move_to(second, due);

    REQUIRE(std::ranges::is_sorted(due, {}, &ring_timer::at));
    REQUIRE(std::ranges::all_of(
        due, [&](const ring_timer& timer) { return timer.at <= second && waiting.erase(timer.run) == 1; }));
    REQUIRE(std::ranges::none_of(waiting, [second](const auto& each) { return each.second <= second; }));
  }
}

TEST_CASE("a timer days ahead comes down through all the wheels") {
  time_wheel wheel(ring_start);
  const ring_timer timer{ring_start + 50h + 61s, 1};
  wheel.add(timer);
  timers due;
  while (wheel.position() < timer.at - 1s) {
    wheel.move_to(std::min(wheel.position() + 30min, timer.at - 1s), due);
  }
  CHECK(due.empty());
  wheel.move_to(timer.at, due);
  CHECK(due == timers{timer});
}

TEST_CASE("the ring hands over a second's starts shortly ahead of its tick") {
  time_ring ring(ring_start);
  const timers next{{ring_start + 1s, 1}};
  ring.add_starts(next);
  ring.add_starts({{ring_start + 2s, 2}});

  const auto hand_over = ring.next_beat();
  CHECK(hand_over > ring_start + 800ms);
  CHECK(ring.take_starts(hand_over - 1ms).empty());
  CHECK(ring.take_starts(hand_over) == next);
  CHECK_FALSE(ring.take_tick(hand_over));
  CHECK(ring.next_beat() == ring_start + 1s);
  CHECK(ring.take_tick(ring_start + 1s)->starts_released == 1);
  CHECK(ring.take_starts(ring_start + 1s).empty());
}

TEST_CASE("more starts get a longer lead, up to a bound") {
  const auto lead_for = [](std::size_t count) {
    time_ring ring(ring_start);
    ring.add_starts(timers(count, {ring_start + 1s, 1}));
    return ring_start + 1s - ring.next_beat();
  };
  CHECK(lead_for(10'000) > lead_for(1));
  CHECK(lead_for(200'000) < 1s);
}

TEST_CASE("a late tick brings the reviews and starts of every second since the last") {
  time_ring ring(ring_start);
  const timers passed{{ring_start + 1s, 1}, {ring_start + 3s, 2}};
  ring.add_starts(passed);
  ring.add_reviews(passed);
  ring.add_reviews({{ring_start + 4s, 3}});
  CHECK(ring.take_tick(ring_start + 3200ms)->reviews == passed);
  CHECK(ring.take_starts(ring_start + 3200ms) == passed);
}

TEST_CASE("a review for a second that has passed comes with the next tick") {
  time_ring ring(ring_start);
  ring.add_reviews({{ring_start - 5s, 1}});
  CHECK(ring.take_tick(ring_start + 1s)->reviews.size() == 1);
}

TEST_CASE("after a step back the ring ticks on, and its starts wait for their own second") {
  time_ring ring(ring_start);
  ring.add_starts({{ring_start + 1s, 1}});
  CHECK(ring.take_tick(ring_start - 10min)->stepped_back == 10min);
  CHECK(ring.take_starts(ring_start - 10min + 999ms).empty());
  CHECK(ring.take_tick(ring_start)->stepped_back == 0s);
  CHECK(ring.take_starts(ring_start + 999ms).size() == 1);
}

}  // namespace tickring
