#include "tests/unit/history/history_fixture.hpp"

#include "storage/catalog/groups.hpp"
#include "storage/catalog/jobs.hpp"
#include "storage/records/run_rows.hpp"
#include "storage/schema.hpp"

namespace tickring::storage {

history_fixture::history_fixture(std::unique_ptr<database> store) : db(std::move(store)) {
  migrate(*db);
}

job_id history_fixture::store_job(job_spec spec) const {
  spec.action = shell_action{"true"};
  db->write([&] { change_jobs(*db, {{.after = spec}}, "UTC", now); });
  return *db->select_value<job_id>("SELECT id FROM jobs WHERE live_name = ?", {spec.name});
}

job_id history_fixture::add_job(const std::string& name, const std::string& group) const {
  return store_job({.name = name, .group = group});
}

void history_fixture::delete_job(job_id id) const {
  const auto stored = load_jobs_with_ids(*db, "UTC", std::array{id}).at(0);
  db->write([&] { change_jobs(*db, {{.before = stored}}, "UTC", now); });
}

group_id history_fixture::add_group(const std::string& name) const {
  group_id id = 0;
  db->write([&] { id = save_group(*db, {.name = name}); });
  return id;
}

run history_fixture::make_run(job_id job, due_time due_at, run_state state) {
  const auto ended_at = is_open(state) ? std::nullopt : std::optional<instant>(due_at);
  return {.job = job,
          .due_at = due_at,
          .state = state,
          .ended_at = ended_at,
          .dispatches = {{.start_at = due_at, .state = state, .ended_at = ended_at}}};
}

std::vector<run> history_fixture::store_runs(std::vector<run> runs) const {
  db->write([&] {
    insert_runs(*db, runs);
    save_runs(*db, runs);
  });
  return runs;
}

std::vector<run> history_fixture::add_runs(job_id job, due_time last, int count, std::chrono::seconds period,
                                           run_state state) const {
  std::vector<run> runs;
  for (int back = count - 1; back >= 0; --back) {
    runs.push_back(make_run(job, last - back * period, state));
  }
  return store_runs(std::move(runs));
}

std::vector<run_id> history_fixture::list_all(const run_filter& filter, std::size_t page_size) const {
  std::vector<run_id> ids;
  for (std::optional cursor = std::string{}; cursor;) {
    const auto page = list_runs(*db, filter, page_size, *cursor);
    for (const auto& record : page.runs) {
      ids.push_back(record.id);
    }
    cursor = page.next;
  }
  return ids;
}

void history_fixture::prune(history_pruner& pruner, std::chrono::seconds span) {
  for (const auto end = now + span; now < end;) {
    now += pruner.prune_step(*db, now);
  }
}

std::int64_t history_fixture::count(const std::string& from) const {
  return *db->select_value<std::int64_t>("SELECT COUNT(*) FROM " + from);
}

}  // namespace tickring::storage
