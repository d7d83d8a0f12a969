#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "messages/work.hpp"
#include "storage/database.hpp"
#include "storage/records/minute_memo.hpp"
#include "storage/records/notes.hpp"
#include "storage/scheduling/job_cache.hpp"
#include "storage/scheduling/job_installer.hpp"
#include "storage/scheduling/leases.hpp"
#include "storage/scheduling/waiting_flows.hpp"

namespace tickring::storage {

/// The contract between the actors and the store, for one holding of the lease. Each call is one
/// transaction over a batch, and each write holds only while the lease's epoch is current.
class scheduler_store {
public:
  /// `settings` and `clock` outlive it.
  scheduler_store(database& db, const scheduler_settings& settings, const time_source& clock)
      : db_(db),
        lease_(db, settings, clock),
        jobs_(settings.zone),
        installer_(settings.zone),
        settings_(settings),
        clock_(clock) {}

  /// The first call takes a new epoch. Each returns what is open in the partitions gained since the last.
  lease_review review_lease(const lease_request& request);
  void release_lease();

  /// The news that no earlier call returned, and the jobs that `query` asks for.
  /// Before that it ends the `waiting_flows` whose time is over, so that the runs they start are in the news.
  due_work read_due(due_query query);

  /// See `take_up_runs`.
  delayed_taken take_up_delayed(const delayed_wanted& wanted);

  /// See `plan_again_after_wrong_clock`.
  void follow_clock_back();

  /// Returns the open runs that were written, with their ids. It leaves out a job that has changed since it
  /// was read, and a due time that has a record already.
  std::vector<fire> commit_plan(plan planned);

  /// Safe to repeat after a failure.
  commit_receipt commit(const group_commit& batch);

  /// See `sort_unmatched_results`.
  results_sorted sort_unmatched(const unmatched_results& unmatched);

private:
  /// The latest revision of each job that has changed behind the actors' backs.
  using revisions = std::map<job_id, std::int64_t>;
  using notes_by_id = std::map<note_id, std::pair<job_id, partition_id>>;

  inheritance inherit(std::vector<partition_id> partitions);
  void move_jobs(const std::vector<job_move>& moves);
  void forget_handed_over(const group_commit& batch);
  /// `jobs` is called only while a large change is being installed. It gives those that the caller is about.
  revisions read_revisions(const std::function<std::vector<job_id>()>& jobs, bool are_starting);
  static bool is_outdated(const revisions& latest, job_id job, std::int64_t revision);
  news read_news(notes_by_id& fresh_notes);
  std::vector<fire> with_jobs(std::vector<run> runs);
  std::vector<mark> write_marks(std::vector<mark> marks);
  void reset_cursors(const std::vector<cursor_reset>& resets);
  void save_breakers(const std::vector<breaker_state>& breakers);

  database& db_;
  lease_keeper lease_;
  job_cache jobs_;
  job_installer installer_;
  const scheduler_settings& settings_;
  const time_source& clock_;
  minute_memo minutes_;
  std::set<partition_id> held_;  ///< Those whose open runs the actors have been given.
  notes_by_id delivered_notes_;
  std::set<job_id> reset_since_read_;  ///< A plan from the last read would undo their new cursors.
  std::optional<job_id> newest_job_;
  waiting_flows waiting_flows_;
  maintenance_ptr maintenance_ = std::make_shared<const maintenance_periods>();
};

}  // namespace tickring::storage
