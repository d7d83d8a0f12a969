#include "messages/flows/backfill.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "messages/text/input_error.hpp"

namespace tickring {

std::vector<due_time> past_due_times(const job_spec& spec, due_time anchor, const std::string& server_zone,
                                     calendar_ptr days, due_time from, due_time to) {
  const auto& when = spec.schedule;
  if (!has_own_due_times(when.kind)) {
    throw input_error(
        "only a job with 'cron', 'every' or 'at' has past due times; to backfill a child, backfill its root");
  }
  if (const auto first = from - when.spread; when.kind == schedule_kind::every && first <= anchor) {
    anchor -= when.period * ((anchor - first) / when.period + 1);
  }
  const schedule timetable(when, anchor, server_zone, spec.name, std::move(days));
  const auto count = timetable.span(from, to, 0).count;
  if (count > max_backfill_times) {
    throw input_error(fmt::format("this range has {} due times, and a backfill may have up to {}", count,
                                  max_backfill_times),
                      "from");
  }
  std::vector<due_time> times;
  for (auto due = timetable.next_after(from - std::chrono::seconds{1}); due && *due <= to;
       due = timetable.next_after(*due)) {
    times.push_back(*due);
  }
  return times;
}

bool spares_due_time(const run_progress& existing, bool redo) {
  return !existing.ended || (existing.state == run_state::succeeded && !redo);
}

bool count_ended_flow(backfill& progress, run_id root, const std::vector<run_progress>& runs) {
  if (!std::ranges::all_of(runs, &run_progress::ended)) {
    return false;
  }
  // A child is skipped when it waits for a failure that did not come.
  const bool went_well = std::ranges::all_of(runs, [root](const run_progress& each) {
    return each.state == run_state::succeeded || (each.state == run_state::skipped && each.id != root);
  });
  ++(went_well ? progress.succeeded : progress.failed);
  return true;
}

std::optional<backfill_state> final_state_of(const backfill& progress, bool job_exists) {
  if (!job_exists) {
    return backfill_state::cancelled;
  }
  if (progress.succeeded + progress.failed == progress.total) {
    return backfill_state::done;
  }
  return std::nullopt;
}

std::int64_t flows_to_start(const backfill& progress) {
  const auto under_way = progress.started - progress.succeeded - progress.failed;
  return std::min(progress.concurrency - under_way, progress.total - progress.started);
}

}  // namespace tickring
