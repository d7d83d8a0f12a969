#include "actors/tracker/run_summary.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

namespace tickring {
namespace {

/// For each shard, the attempt that speaks for it: one that succeeded, or else the last.
std::vector<const dispatch*> deciding_attempts(const run& record) {
  std::vector<const dispatch*> deciding(static_cast<std::size_t>(record.shards));
  for (const auto& part : record.dispatches) {
    auto& chosen = deciding.at(static_cast<std::size_t>(part.shard));
    if (chosen == nullptr || chosen->state != run_state::succeeded) {
      chosen = &part;
    }
  }
  return deciding;
}

/// A run is in the state of its most pressing shard: open before ended, and worse before better.
std::ptrdiff_t rank_of(const dispatch* part) {
  using enum run_state;
  constexpr std::array order{running, queued, planned, cancelled, failed,
                             unknown, missed, skipped, succeeded};
  return std::ranges::find(order, part->state) - order.begin();
}

}  // namespace

void summarise(run& record) {
  const auto* speaker = &record.dispatches.front();
  if (record.dispatches.size() > 1) {
    speaker = std::ranges::min(deciding_attempts(record), {}, rank_of);
  }
  record.state = speaker->state;
  const bool names_shard =
      record.shards > 1 && speaker->reason.code != reason_code::none && record.state != run_state::succeeded;
  record.reason = names_shard ? with_shard(speaker->reason, speaker->shard, record.shards) : speaker->reason;
  record.attempt = 1;
  record.started_at.reset();
  record.ended_at = speaker->ended_at;
  for (const auto& part : record.dispatches) {
    if (part.state != run_state::cancelled || part.started_at) {
      record.attempt = std::max(record.attempt, part.attempt);
    }
    if (part.started_at) {
      record.started_at = std::min(record.started_at.value_or(*part.started_at), *part.started_at);
    }
    record.ended_at =
        record.ended_at && part.ended_at ? std::max(record.ended_at, part.ended_at) : std::nullopt;
  }
  if (!record.ended_at && !is_open(record.state)) {
    // Some shard is `unknown` and may still be at work.
    record.state = run_state::unknown;
  }
}

bool is_superseded(const run& record, const dispatch& part) {
  return std::ranges::any_of(record.dispatches, [&part](const dispatch& other) {
    return other.shard == part.shard && other.attempt > part.attempt;
  });
}

int count_attempts(const run& record, int shard, run_state state) {
  return static_cast<int>(std::ranges::count_if(
      record.dispatches, [&](const dispatch& part) { return part.shard == shard && part.state == state; }));
}

duration retry_delay(const retry_policy& policy, int failures, run_id id) {
  using fractional = std::chrono::duration<double, std::milli>;
  const fractional longest = std::max(policy.max_delay, policy.delay);
  // The smallest delay keeps 0 times infinity out of it.
  const fractional first = std::max(policy.delay, duration{1});
  const auto delay = std::min(first * std::pow(policy.backoff, failures - 1), longest);
  std::mt19937_64 random(static_cast<std::uint64_t>(id * 1000 + failures));
  return std::chrono::ceil<duration>(delay *
                                     (1 + policy.jitter * std::generate_canonical<double, 32>(random)));
}

}  // namespace tickring
