#pragma once

#include <string>

#include "storage/catalog/jobs.hpp"
#include "tests/unit/history/history_fixture.hpp"

namespace tickring::storage {

/// A store with the group `app`, and the means to change its jobs.
struct stored_jobs : history_fixture {
  explicit stored_jobs(std::unique_ptr<database> store = new_test_store())
      : history_fixture(std::move(store)) {}

  static job_spec every_second(const std::string& name) {
    return {.name = name,
            .schedule = {.kind = schedule_kind::every, .period = std::chrono::seconds{1}},
            .group = "app",
            .action = handler_action{"work"}};
  }

  job_record load(job_id id) const {
    return load_jobs_with_ids(*db, "UTC", std::array{id}).at(0);
  }

  /// Returns the notes that it left.
  std::vector<note_id> change(job_id id, const std::function<void(job_spec&)>& edit) const {
    job_change wanted{.before = load(id)};
    edit(wanted.after.emplace(wanted.before->spec));
    std::vector<note_id> notes;
    db->write([&] { notes = change_jobs(*db, {wanted}, "UTC", now); });
    return notes;
  }

  group_id app = add_group("app");
  due_time start = second_of(now);
};

}  // namespace tickring::storage
