#include "actors/tracker/note_waits.hpp"

#include <catch2/catch.hpp>
#include <map>
#include <numeric>
#include <string>

namespace tickring {
namespace {

using namespace std::chrono_literals;

struct waiting {
  note_waits waits;
  std::map<std::string, bool> outcomes;

  void add(const std::string& name, std::vector<std::int64_t> notes) {
    waits.add(std::move(notes), steady_time{8s}, [this, name](bool acted_on) { outcomes[name] = acted_on; });
  }
};

}  // namespace

TEST_CASE_METHOD(waiting, "one look answers each wait whose notes have all gone") {
  add("quick", {1});
  add("slow", {2, 3});
  CHECK(waits.begin_look() == std::vector<std::int64_t>{1, 2, 3});
  CHECK_FALSE(waits.end_look({3}));
  CHECK(outcomes == std::map<std::string, bool>{{"quick", true}});
  CHECK(waits.begin_look() == std::vector<std::int64_t>{3});
}

TEST_CASE_METHOD(waiting, "a wait that began during a look is not answered by it") {
  add("first", {1});
  waits.begin_look();
  add("second", {2});
  CHECK(waits.end_look({}));
  CHECK_FALSE(outcomes.contains("second"));
}

TEST_CASE_METHOD(waiting, "a long wait is asked about in parts") {
  std::vector<std::int64_t> notes(2500);
  std::iota(notes.begin(), notes.end(), 1);
  add("apply", notes);
  for (const auto size : {1000U, 1000U, 500U}) {
    CHECK(outcomes.empty());
    CHECK(waits.begin_look().size() == size);
    waits.end_look({});
  }
  CHECK(outcomes.at("apply"));
}

TEST_CASE_METHOD(waiting, "a wait fails when its time is over") {
  add("stuck", {1});
  waits.give_up_overdue(steady_time{7s});
  CHECK(outcomes.empty());
  waits.give_up_overdue(steady_time{8s});
  CHECK_FALSE(outcomes.at("stuck"));
  CHECK(waits.empty());
}

}  // namespace tickring
