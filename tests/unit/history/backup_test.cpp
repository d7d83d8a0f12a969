#include "storage/history/backup.hpp"

#include <catch2/catch.hpp>
#include <fstream>

#include "messages/text/input_error.hpp"
#include "messages/text/text.hpp"
#include "storage/schema.hpp"
#include "tests/unit/history/history_fixture.hpp"

namespace tickring::storage {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

struct backup_fixture : history_fixture {
  backup_fixture() {
    fs::create_directory(folder);
  }

  ~backup_fixture() {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
  }

  /// From here on `db` is the restored store.
  restore_report restore_after(std::chrono::seconds wait) {
    back_up(*db, backup, now);
    now += wait;
    auto report = restore(backup, store, "UTC", now);
    db = sqlite_opener(store)();
    return report;
  }

  std::optional<due_time> next_due(job_id job) {
    return *db->select_value<std::optional<due_time>>("SELECT next_due FROM cursors WHERE job_id = ?", {job});
  }

  fs::path folder = fs::temp_directory_path() / ("tickring-" + random_token());
  fs::path backup = folder / "backup.db";
  fs::path store = folder / "store.db";
  due_time start = second_of(now);
};

TEST_CASE_METHOD(backup_fixture, "a backup is one private file, and never overwrites another") {
  back_up(*db, backup, now);
  CHECK(std::distance(fs::directory_iterator(folder), {}) == 1);
  CHECK(fs::status(backup).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
  CHECK_THROWS_WITH(back_up(*db, backup, now), Catch::Contains("exists"));
  CHECK_THROWS_WITH(back_up(*db, folder / "absent" / "backup.db", now), Catch::Contains("No such file"));
}

TEST_CASE_METHOD(backup_fixture, "restoring records what was due since the backup as missed") {
  const auto every = store_job({.name = "every", .schedule = {.kind = schedule_kind::every, .period = 60s}});
  const auto once = store_job({.name = "once", .schedule = {.kind = schedule_kind::at, .at = start + 10min}});
  const auto later = store_job({.name = "later", .schedule = {.kind = schedule_kind::at, .at = start + 2h}});
  const auto report = restore_after(1h);

  CHECK(report.jobs == 3);
  CHECK(report.missed_due_times == 61);
  CHECK(next_due(every) == start + 61min);
  CHECK_FALSE(next_due(once));
  CHECK(next_due(later) == start + 2h);
  const auto records = list_runs(*db, {.job = every}, 10).runs;
  REQUIRE(records.size() == 1);
  CHECK(records[0].state == run_state::missed);
  CHECK(records[0].missed_count == 60);
  CHECK(records[0].missed_until == start + 1h);
  CHECK_THAT(records[0].reason.text, Catch::Contains("backup"));
}

TEST_CASE_METHOD(backup_fixture, "restoring ends open runs, and starts a waiting delay again") {
  const auto job = store_job({.name = "delay", .schedule = {.kind = schedule_kind::delay, .period = 30s}});
  db->execute("UPDATE cursors SET next_due = NULL");
  auto sent = make_run(job, start, run_state::running);
  sent.dispatches.front().address = "http://127.0.0.1:9999/";
  const auto runs = store_runs({sent, make_run(job, start + 1s, run_state::planned)});

  CHECK(restore_after(1h).ended_runs == 2);
  CHECK(find_run(*db, runs[0].id)->state == run_state::unknown);
  CHECK(find_run(*db, runs[0].id)->ended_at == now);
  CHECK(find_run(*db, runs[1].id)->state == run_state::unknown);
  CHECK(next_due(job) == start + 1h + 30s);
}

TEST_CASE_METHOD(backup_fixture, "ids move past what the original can have used at its pace") {
  std::vector<run> runs;
  runs.reserve(200);
  for (int index = 0; index < 200; ++index) {
    runs.push_back(make_run(add_job("job-" + std::to_string(index)), start - 1s));
  }
  const auto last_id = store_runs(runs).back().id;
  CHECK(restore_after(24h).next_run_id > last_id + 5 * 200 * 86'400);
}

TEST_CASE_METHOD(backup_fixture, "ids move past those of the replaced store, which is kept") {
  constexpr std::int64_t used = 5'000'000'000;
  {
    history_fixture original(sqlite_opener(store)());
    original.add_job("newer");
    take_ids(*original.db, "runs", used);
  }
  const auto report = restore_after(1s);
  CHECK(report.next_run_id > used);
  CHECK(add_job("next") == 2);
  CHECK(history_fixture(sqlite_opener(report.replaced_store)()).count("jobs") == 1);
}

TEST_CASE_METHOD(backup_fixture, "a broken store can be replaced") {
  std::ofstream(store) << std::string(5000, 'x');
  add_job("kept");
  CHECK(restore_after(1s).jobs == 1);
}

TEST_CASE_METHOD(backup_fixture, "a file that cannot be restored is refused, and the store is left alone") {
  std::ofstream(store) << "untouched";
  std::string cause = "not a usable Tickring store";
  SECTION("text") {
    std::ofstream(backup) << std::string(5000, 'x');
  }
  SECTION("an empty file") {
    std::ofstream(backup).flush();
  }
  SECTION("another program's database") {
    sqlite_opener(backup)()->define("CREATE TABLE migrations (version INT64)");
  }
  SECTION("a backup that was cut short") {
    back_up(*db, backup, now);
    fs::resize_file(backup, fs::file_size(backup) / 2);
  }
  SECTION("a backup from a newer version") {
    db->execute("INSERT INTO migrations (version) VALUES (999)");
    back_up(*db, backup, now);
    cause = "newer version";
  }
  CHECK_THROWS_MATCHES(restore(backup, store, "UTC", now), input_error,
                       Catch::Predicate<input_error>([&cause](const input_error& error) {
                         return std::string(error.what()).find(cause) != std::string::npos;
                       }));
  CHECK(fs::file_size(store) == 9);
  CHECK(std::distance(fs::directory_iterator(folder), {}) == 2);
}

}  // namespace
}  // namespace tickring::storage
