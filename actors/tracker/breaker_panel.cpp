#include "actors/tracker/breaker_panel.hpp"

#include <utility>

#include "messages/model/routing_rules.hpp"
#include "messages/time/time_text.hpp"

namespace tickring {
namespace {

bool is_asked_for(const run& record) {
  return record.source == run_source::manual || record.source == run_source::backfill;
}

}  // namespace

void breaker_panel::restore(const breaker_state& stored) {
  breakers_[stored.job] = {stored.failures, stored.open_until, stored.partition};
}

std::optional<run_reason> breaker_panel::objection(const job& target, const run& record, instant when) const {
  const auto found = target.spec.breaker ? breakers_.find(target.id) : breakers_.end();
  if (found == breakers_.end() || !found->second.open_until || is_asked_for(record) || record.attempt > 1) {
    return std::nullopt;
  }
  const auto& [failures, open_until, partition, trial] = found->second;
  if (when < *open_until) {
    return make_reason(reason_code::breaker_open,
                       {{"until", format_time(round_up(*open_until))}, {"failures", failures}});
  }
  if (trial != 0 && trial != record.id) {
    return make_reason(reason_code::breaker_on_trial, {{"run", trial}});
  }
  return std::nullopt;
}

void breaker_panel::run_started(const job& target, const run& record) {
  const auto found = target.spec.breaker ? breakers_.find(target.id) : breakers_.end();
  if (found != breakers_.end() && found->second.open_until && !is_asked_for(record) && record.attempt == 1) {
    found->second.trial = record.id;
  }
}

void breaker_panel::run_ended(const job& target, const run& record, instant now) {
  const auto& policy = target.spec.breaker;
  // What a backfill finds in the past must not hold back the schedule.
  if (!policy || record.source == run_source::backfill) {
    return;
  }
  if (const auto found = breakers_.find(target.id);
      found != breakers_.end() && found->second.trial == record.id) {
    found->second.trial = 0;
  }
  if (record.state == run_state::succeeded) {
    reset(target.id);
  } else if (record.state == run_state::failed && !is_lack_of_executor(record.reason.code)) {
    auto& own = breakers_[target.id];
    own.partition = target.partition;
    if (++own.failures >= policy->failures) {
      own.open_until = now + policy->pause;
    }
    changed_.insert(target.id);
  }
}

void breaker_panel::job_revised(const job& target) {
  if (!target.spec.breaker || target.deleted) {
    reset(target.id);
  }
}

void breaker_panel::shift_pauses(std::chrono::seconds by) {
  for (auto& [job, own] : breakers_) {
    if (own.open_until) {
      *own.open_until += by;
      changed_.insert(job);
    }
  }
}

void breaker_panel::save_changes(std::vector<breaker_state>& changes) {
  std::erase_if(changes, [this](const breaker_state& earlier) { return changed_.contains(earlier.job); });
  for (const auto job : std::exchange(changed_, {})) {
    const auto found = breakers_.find(job);
    const auto own = found == breakers_.end() ? breaker{} : found->second;
    changes.push_back({job, own.failures, own.open_until, own.partition});
  }
}

void breaker_panel::forget(const job_filter& matches) {
  std::erase_if(breakers_,
                [&matches](const auto& entry) { return matches(entry.first, entry.second.partition); });
}

void breaker_panel::reset(job_id job) {
  if (breakers_.erase(job) > 0) {
    changed_.insert(job);
  }
}

}  // namespace tickring
