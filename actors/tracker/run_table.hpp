#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "actors/tracker/open_run.hpp"

namespace tickring {

/// The open runs, by id and by job, and which of them the store has yet to hear about. A run that has ended
/// stays until that is committed.
class run_table {
public:
  /// Null if the run is there already. It is in no lane yet.
  open_run* add(fire added);
  open_run* find(run_id id) const;
  std::optional<dispatch_ref> find_dispatch(dispatch_id id) const;
  void index_dispatch(const dispatch_ref& marked);

  /// For a run whose record is to be deleted.
  void withdraw(open_run& entry);

  void join_lane(open_run& entry);
  void leave_lane(open_run& entry);
  lane* find_lane(job_id job) const;
  /// Its own and its backfill's, if they have runs.
  std::vector<lane*> lanes_of(job_id job) const;

  /// Something in the lane changed, so its waiting runs are to be looked at again.
  void stir(lane& home);
  std::vector<lane*> take_stirred();
  void drop_if_unused(lane& home);

  /// The record changed: sums it up again, and saves it with the next commit.
  void touch(open_run& entry);
  bool has_changes() const;
  void take_changes(group_commit& batch);
  void saved(const group_commit& batch);
  void drop_if_finished(open_run& entry);

  std::size_t size() const {
    return runs_.size();
  }

  std::vector<open_run*> all() const;
  std::vector<const lane*> lanes() const;

  /// Lets go of these jobs' runs, as they are now in `batch`. Returns those that are open.
  std::vector<run_id> forget(const job_filter& matches, group_commit& batch);

private:
  void erase(open_run& entry);

  boost::unordered_flat_map<run_id, std::unique_ptr<open_run>> runs_;
  boost::unordered_flat_map<dispatch_id, run_id> further_dispatches_;
  boost::unordered_flat_map<job_id, std::unique_ptr<lane>> lanes_;
  std::vector<lane*> stirred_;
  std::vector<run_id> dirty_;
  std::vector<run_id> withdrawn_;
};

}  // namespace tickring
