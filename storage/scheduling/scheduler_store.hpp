#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "messages/work.hpp"
#include "storage/database.hpp"
#include "storage/scheduling/job_cache.hpp"
#include "storage/scheduling/notes.hpp"
#include "storage/scheduling/run_rows.hpp"

namespace tickring::storage {

/// Another holder has taken the lease. Nothing was written, and nothing more will be.
class lease_lost : public store_error {
public:
  lease_lost() : store_error("another node has taken over the schedule lock") {}
};

/// The contract between the actors and the store, for one holding of the lease. Each call is one
/// transaction over a batch, and each write holds only while the lease's epoch is current.
class scheduler_store {
public:
  scheduler_store(database& db, const std::string& server_zone) : db_(db), jobs_(server_zone) {}

  /// Takes the schedule lock under a new epoch, which fences off whoever held it.
  inheritance take_lease(const std::string& holder);
  void release_lease();

  /// The news that no earlier call returned, and up to `limit` jobs due by `horizon`, the earliest first.
  due_work read_due(due_time horizon, std::size_t limit);

  /// Returns the open runs that were written, with their ids. It leaves out a job that has changed since it
  /// was read, and a due time that has a record already.
  std::vector<fire> commit_plan(plan planned);

  /// Safe to repeat after a failure.
  commit_receipt commit(const group_commit& batch);

  /// The `unknown` runs that any of these dispatches belong to.
  std::vector<fire> find_unknown(const std::vector<dispatch_id>& ids);

  /// A recent dispatch that ran at this executor, and ended before `before`.
  std::optional<log_reference> find_witness(const std::string& address, instant before);

private:
  /// The latest revision of each job that has changed behind the actors' backs.
  using revisions = std::map<job_id, std::int64_t>;

  void write_under_lease(const std::function<void()>& work);
  revisions read_revisions();
  news read_news();
  std::vector<fire> with_jobs(std::vector<run> runs);
  std::vector<mark> write_marks(std::vector<mark> marks);
  void restart_delays(const std::vector<delay_restart>& delays);
  void save_breakers(const std::vector<breaker_state>& breakers);

  database& db_;
  job_cache jobs_;
  minute_memo minutes_;
  std::int64_t epoch_ = 0;
  std::set<note_id> delivered_notes_;
};

}  // namespace tickring::storage
