#include "messages/work.hpp"

namespace tickring {

run new_run(const job& target, run_source source, due_time due_at, due_time start_at) {
  return {.job = target.id,
          .due_at = due_at,
          .source = source,
          .revision = target.revision,
          .dispatches = {dispatch{.start_at = start_at}}};
}

run missed_run(const job& target, due_time first, due_time last, std::int64_t count, run_reason reason,
               instant now) {
  auto record = new_run(target, run_source::schedule, first, first);
  record.missed_count = count;
  record.missed_until = last;
  auto& only = record.dispatches.front();
  record.state = only.state = run_state::missed;
  record.ended_at = only.ended_at = now;
  record.reason = only.reason = std::move(reason);
  return record;
}

}  // namespace tickring
