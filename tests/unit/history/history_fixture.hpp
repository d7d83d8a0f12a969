#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "storage/history/pruning.hpp"
#include "storage/history/runs.hpp"
#include "storage/sqlite/sqlite.hpp"
#include "tests/unit/storage/test_store.hpp"

namespace tickring::storage {

/// A real store, with the means to fill it as the scheduler would.
struct history_fixture {
  explicit history_fixture(std::unique_ptr<database> store = new_test_store());

  job_id store_job(job_spec spec) const;
  job_id add_job(const std::string& name, const std::string& group = {}) const;
  void delete_job(job_id id) const;
  group_id add_group(const std::string& name) const;

  static run make_run(job_id job, due_time due_at, run_state state = run_state::succeeded);
  std::vector<run> store_runs(std::vector<run> runs) const;

  /// `count` runs that are `period` apart, the last of them due at `last`.
  std::vector<run> add_runs(job_id job, due_time last, int count, std::chrono::seconds period,
                            run_state state = run_state::succeeded) const;

  /// Follows the cursors to the end.
  std::vector<run_id> list_all(const run_filter& filter, std::size_t page_size = 100) const;

  /// Steps the pruner as its thread would, while `now` moves on by `span`.
  void prune(history_pruner& pruner, std::chrono::seconds span = std::chrono::minutes{1});

  /// `from` is a table, perhaps with a condition.
  std::int64_t count(const std::string& from) const;

  std::unique_ptr<database> db;
  /// 2027-03-01 12:00:00 UTC at first.
  instant now = std::chrono::sys_days{std::chrono::year{2027} / 3 / 1} + std::chrono::hours{12};
};

}  // namespace tickring::storage
