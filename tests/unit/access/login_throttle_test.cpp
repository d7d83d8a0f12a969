#include "apps/access/login_throttle.hpp"

#include <catch2/catch.hpp>

namespace tickring::access {
namespace {

using namespace std::chrono_literals;

struct throttle_fixture {
  login_throttle throttle;
  steady_time now{1h};

  void fail(int times, const std::string& name, const std::string& peer) {
    for (int count = 0; count < times; ++count) {
      throttle.record_failure(name, peer, now);
    }
  }
};

TEST_CASE_METHOD(throttle_fixture, "after five wrong passwords there is one try a minute") {
  fail(4, "ann", "here");
  CHECK(throttle.wait_for("ann", "here", now) == 0s);
  fail(1, "ann", "here");
  CHECK(throttle.wait_for("ann", "here", now + 59s) == 1s);
  CHECK(throttle.wait_for("ann", "there", now) == 0s);

  now += 1min;
  CHECK(throttle.wait_for("ann", "here", now) == 0s);
  fail(1, "ann", "here");
  CHECK(throttle.wait_for("ann", "here", now) == 60s);
}

TEST_CASE_METHOD(throttle_fixture, "failures are forgotten after a success or a quiet quarter of an hour") {
  fail(5, "ann", "here");
  SECTION("a success") {
    throttle.record_success("ann", "here");
  }
  SECTION("quiet") {
    now += 15min;
  }
  fail(4, "ann", "here");
  CHECK(throttle.wait_for("ann", "here", now) == 0s);
}

TEST_CASE_METHOD(throttle_fixture, "guesses at one name add up across addresses") {
  for (int peer = 0; peer < 50; ++peer) {
    fail(1, "ann", std::to_string(peer));
  }
  CHECK(throttle.wait_for("ann", "new", now) == 60s);
  CHECK(throttle.wait_for("bob", "new", now) == 0s);
}

TEST_CASE_METHOD(throttle_fixture, "logging in as oneself does not clear an address's guesses at others") {
  for (int name = 0; name < 20; ++name) {
    fail(1, std::to_string(name), "here");
    throttle.record_success("ann", "here");
  }
  CHECK(throttle.wait_for("bob", "here", now) == 60s);
}

}  // namespace
}  // namespace tickring::access
