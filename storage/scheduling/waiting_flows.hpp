#pragma once

#include <map>
#include <vector>

#include "messages/work.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// The flows in which a run has ended as `unknown`, and which wait `late_result_awaited_for` before they take
/// it so. The run's `flow_waits` is set meanwhile. The time is kept in memory, so after a crash the wait
/// starts again, as no result could come while the server was down.
class waiting_flows {
public:
  /// Takes over all that are in the store. It does no harm if two nodes end the same wait.
  void load(database& db, steady_time now);

  /// In the transaction that saves the batch's runs. Returns those of its `parents` that count at once.
  std::vector<parent_end> start_waits(database& db, const group_commit& batch, steady_time now);

  /// Some of the ends whose wait is over.
  std::vector<parent_end> overdue(steady_time now) const;

  /// Once `end_flow_waits` has been committed for them.
  void forget(const std::vector<parent_end>& ends);

private:
  struct wait {
    parent_end ended;
    steady_time until;
  };

  std::map<run_id, wait> waits_;
};

/// Decides the children and the backfills of these ends, in the caller's transaction.
void end_flow_waits(database& db, const std::vector<parent_end>& ends, instant now);

}  // namespace tickring::storage
