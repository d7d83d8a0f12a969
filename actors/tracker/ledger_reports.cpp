// What the ledger tells those who watch: alerts, metrics and traces.

#include <fmt/core.h>

#include "actors/tracker/run_ledger.hpp"
#include "messages/model/trace.hpp"

namespace tickring {
namespace {

constexpr std::size_t runs_traced_a_second = 5000;

}  // namespace

void run_ledger::note_missed(const std::vector<job_id>& jobs) {
  for (const auto job : jobs) {
    alarms_.expect_recovery(job);
  }
}

void run_ledger::observe_end(const open_run& entry) {
  const auto& record = entry.record;
  alarms_.run_settled(record, now_.wall);
  ++counts_.ended[static_cast<std::size_t>(record.state)];
  if (record.started_at) {
    counts_.durations.observe(now_.wall - *record.started_at);
  }
  const auto* tracing = settings_.tracing;
  if (tracing == nullptr || !tracing->exported || !tracing->is_sampled(record.id)) {
    return;
  }
  if (traced_.size() < runs_traced_a_second) {
    traced_.push_back({entry.job, record});
  } else {
    ++traces_dropped_;
  }
}

void run_ledger::watch_for_duplicates(const dispatch_ref& each, const run_result& result) {
  const auto& whole = each.entry.record;
  const auto& part = each.record();
  if (auto signal = contradiction(whole, part, result)) {
    alarms_.raise(std::move(*signal));
  }
  if (part.state != run_state::unknown) {
    return;
  }
  // It was given up for lost and sent again, and now turns out to have run.
  for (const auto& other : whole.dispatches) {
    if (other.shard == part.shard && other.attempt == part.attempt + 1 && !other.address.empty()) {
      alarms_.raise(
          signal_about(alert_rule::duplicate, whole,
                       fmt::format("one due time was started twice: attempt {} at {}, and attempt {} at {}",
                                   part.attempt, part.address, other.attempt, other.address)));
    }
  }
}

void run_ledger::report(node_meters& meters) {
  meters.runs.add(std::exchange(counts_, {}));
  meters.fast_pool_depth = fast_pool_depth_;
  meters.slow_pool_depth = slow_pool_depth_;
  meters.partitions_held = held_.size();
  meters.traces_dropped += std::exchange(traces_dropped_, 0);
}

std::vector<fire> run_ledger::take_traced() {
  return std::exchange(traced_, {});
}

}  // namespace tickring
