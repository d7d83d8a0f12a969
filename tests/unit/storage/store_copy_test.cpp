#include "storage/servers/store_copy.hpp"

#include <catch2/catch.hpp>

#include "messages/text/input_error.hpp"
#include "storage/sqlite/sqlite.hpp"
#include "tests/unit/storage/stored_jobs.hpp"

namespace tickring::storage {
namespace {

using namespace std::chrono_literals;

struct store_to_copy : stored_jobs {
  store_to_copy() : stored_jobs(sqlite_in_memory()) {
    for (const auto* name : {"a", "B", "任务"}) {
      add_runs(store_job(every_second(name)), start, 1500, 1min);
    }
    db->execute("UPDATE runs SET reason = ? WHERE id % 7 = 0", {"it's \\ 😀"});
  }

  copy_report copy(const copy_progress& progress = [](std::int64_t, std::int64_t) {}) {
    return copy_into_server(*db, *target.db, progress);
  }

  shared_test_store target;
};

TEST_CASE_METHOD(store_to_copy, "a store that goes to a server and back is the same", "[.server]") {
  std::int64_t rows_done = 0;
  const auto report = copy([&](std::int64_t done, std::int64_t /*all*/) { rows_done = done; });
  CHECK(report.rows == rows_done);
  CHECK(report.rows > 9000);

  const auto backup = target.folder / "backup.db";
  target.db->copy_to(backup);
  db->execute("ATTACH ? AS copy", {backup.string()});
  const auto tables = db->select<std::string>("SELECT name FROM main.sqlite_schema WHERE type = 'table'");
  CHECK(std::ssize(tables) == report.tables);
  for (const auto& [table] : tables) {
    CAPTURE(table);
    auto differing = "(SELECT * FROM main." + table;
    differing += " EXCEPT SELECT * FROM copy." + table + ")";
    CHECK(count("copy." + table) == count("main." + table));
    CHECK(count(differing) == 0);
  }
}

TEST_CASE_METHOD(store_to_copy, "a copy that fails leaves no row, and only one may succeed", "[.server]") {
  const auto fail_at_the_end = [](std::int64_t done, std::int64_t all) {
    if (done == all) {
      throw std::runtime_error("cut off");
    }
  };
  CHECK_THROWS_WITH(copy(fail_at_the_end), "cut off");
  CHECK(target.db->select_value<int>("SELECT COUNT(*) FROM jobs") == 0);
  copy();
  CHECK_THROWS_AS(copy(), input_error);
}

}  // namespace
}  // namespace tickring::storage
