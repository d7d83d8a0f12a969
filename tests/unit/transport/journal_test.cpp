#include "actors/executors/builtin/journal.hpp"

#include "tests/unit/transport/network_fixture.hpp"

namespace tickring::testing {
namespace {

TEST_CASE_METHOD(network_fixture, "the journal forgets old ids, says so, and keeps an uncommitted result") {
  constexpr std::size_t small_file = 1000;
  std::optional<builtin::journal> memory(std::in_place, folder, small_file);
  memory->note_result({5000, result_kind::failed, "why", "output\n"});
  for (dispatch_id id = 1; id <= 200; ++id) {
    const builtin::journal::entry entry{id, some_second + std::chrono::seconds{id}};
    REQUIRE(memory->note_accepted({entry}));
    memory->note_result({id});
    memory->note_committed({entry});
  }
  if (GENERATE(false, true)) {
    memory.emplace(folder, small_file);
  }
  for (dispatch_id id = 1; id <= 200; ++id) {
    CHECK((memory->was_committed(id) || !memory->covers(some_second + std::chrono::seconds{id})));
  }
  CHECK_FALSE(memory->was_accepted(1));
  CHECK(memory->was_accepted(200));
  CHECK_FALSE(memory->was_accepted(201));
  CHECK(memory->covers(some_second + 200s));
  CHECK(file_size(folder / "older") < 2 * small_file);
  const auto kept = memory->uncommitted_results();
  REQUIRE(kept.size() == 1);
  CHECK(kept[0].kind == result_kind::failed);
  CHECK(kept[0].message == "why");
  CHECK(kept[0].output == "output\n");
}

TEST_CASE_METHOD(network_fixture, "half a record at the journal's end is dropped, and what follows is kept") {
  builtin::journal(folder, 1000).note_accepted({{1, some_second}, {2, some_second}});
  resize_file(folder / "newer", file_size(folder / "newer") - 3);
  builtin::journal(folder, 1000).note_accepted({{3, some_second}});
  const builtin::journal memory(folder, 1000);
  CHECK(memory.was_accepted(1));
  CHECK_FALSE(memory.was_accepted(2));
  CHECK(memory.was_accepted(3));
}

}  // namespace
}  // namespace tickring::testing
