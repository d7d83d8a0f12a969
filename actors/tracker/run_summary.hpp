#pragma once

#include "messages/model/run.hpp"

namespace tickring {

/// Sets a run's state, attempt, reason and times from its dispatches.
void summarise(run& record);

/// Whether a later attempt at the same shard exists.
bool is_superseded(const run& record, const dispatch& part);

/// How many attempts at this shard have ended in `state`.
int count_attempts(const run& record, int shard, run_state state);

/// The wait after a shard's `failures`-th failure. The jitter follows from `id`, so it needs no state.
duration retry_delay(const retry_policy& policy, int failures, run_id id);

}  // namespace tickring
