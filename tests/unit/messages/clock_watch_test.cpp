#include "messages/time/clock_watch.hpp"

#include <catch2/catch.hpp>

namespace tickring {
namespace {

using namespace std::chrono_literals;

struct watched_clock {
  clock_watch watch;
  moment now{instant{1000s}, steady_time{1h}};

  watched_clock() {
    watch.observe(now);
  }

  std::optional<duration> pass(duration time, duration step = {}) {
    now = {now.wall + time + step, now.steady + time};
    return watch.observe(now);
  }
};

}  // namespace

TEST_CASE_METHOD(watched_clock, "neither a long silence nor a small correction is a jump") {
  CHECK_FALSE(pass(1h));
  CHECK_FALSE(pass(1s, 4s));
  CHECK_FALSE(pass(1s, -4s));
}

TEST_CASE_METHOD(watched_clock, "the times that a jump passed over are distrusted for a minute") {
  CHECK(pass(1s, 100s) == 100s);
  pass(59s);
  CHECK_FALSE(watch.distrusts(due_time{1001s}));
  CHECK(watch.distrusts(due_time{1002s}));
  CHECK(watch.distrusts(due_time{1101s}));
  CHECK_FALSE(watch.distrusts(due_time{1102s}));
  pass(1s);
  CHECK_FALSE(watch.distrusts(due_time{1002s}));
}

TEST_CASE_METHOD(watched_clock, "a jump that only undoes a step back passes over nothing") {
  pass(1s, -600s);
  CHECK(pass(2s, 600s) == 600s);
  CHECK_FALSE(watch.distrusts(due_time{1000s}));
}

TEST_CASE_METHOD(watched_clock, "a jump after a step back passes over only what had not yet come") {
  pass(1s, -600s);
  pass(1s, 700s);
  CHECK_FALSE(watch.distrusts(due_time{1001s}));
  CHECK(watch.distrusts(due_time{1050s}));
}

TEST_CASE_METHOD(watched_clock, "a jump that is taken back is forgotten, unless some of it is left") {
  pass(1s, 100s);
  CHECK(pass(8s, -50s) == -50s);
  CHECK(watch.distrusts(due_time{1005s}));
  pass(1s, -50s);
  CHECK_FALSE(watch.distrusts(due_time{1005s}));
}

}  // namespace tickring
