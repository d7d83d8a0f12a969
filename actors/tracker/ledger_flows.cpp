// What the ledger does for flows and backfills. The store works out what follows, in the commit.

#include "actors/tracker/run_ledger.hpp"
#include "messages/text/text.hpp"
#include "messages/text/words.hpp"

namespace tickring {

void run_ledger::tell_flow_of_end(const open_run& entry) {
  const auto& record = entry.record;
  // A root that was skipped, missed or cancelled before it started has begun no flow.
  const bool began_nothing = record.root == record.id && !record.started_at &&
                             record.state != run_state::failed && record.state != run_state::unknown;
  if (entry.job->has_children && !began_nothing) {
    pending_.parents.push_back({record.job, record.id, record.root, record.due_at, record.source});
  }
  if (entry.backfills()) {
    pending_.backfill_roots.push_back(record.root);
  }
}

/// A command has no message of its own, so its children get the last line that it wrote.
void run_ledger::give_result_for_children(const open_run& entry, run_result& result) const {
  if (entry.job->has_children && result.kind == result_kind::succeeded && result.message.empty() &&
      !pending_.outputs.empty() && pending_.outputs.back().id == result.id) {
    const auto output = trimmed(pending_.outputs.back().text);
    result.message = clean_text(output.substr(output.rfind('\n') + 1));
  }
}

job_ptr job_for_executor(const open_run& entry) {
  if (!entry.backfills()) {
    return entry.job;
  }
  auto twin = std::make_shared<job>(*entry.job);
  twin->id = entry.lane_id();
  twin->spec.overlap = overlap_policy::allow;
  return twin;
}

}  // namespace tickring
