#include "storage/scheduling/missed_ranges.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace tickring::storage {
namespace {

/// Moves the part of `range` before `taken` to `pieces`, and leaves it the part after, which may be empty.
void cut_out(run& range, due_time taken, const schedule& timetable, std::vector<run>& pieces) {
  const auto last = *range.missed_until;
  if (taken < range.due_at || taken > last || timetable.span(taken, taken, 0).count == 0) {
    return;
  }
  if (taken > range.due_at) {
    const auto before = timetable.span(range.due_at, taken - std::chrono::seconds{1}, 1);
    auto& piece = pieces.emplace_back(range);
    piece.missed_count = before.count;
    piece.missed_until = before.latest.back();
    range.missed_count -= before.count;
  }
  if (--range.missed_count > 0) {
    range.due_at = range.dispatches.front().start_at = *timetable.next_after(taken);
  }
}

}  // namespace

void split_around_records(database& db, std::vector<run>& runs,
                          const std::function<const schedule&(job_id)>& timetable_of) {
  std::map<job_id, run*> ranges;
  std::vector<job_id> jobs;
  auto first = due_time::max();
  auto last = due_time::min();
  for (auto& record : runs) {
    if (record.missed_count > 1) {
      ranges.emplace(record.job, &record);
      jobs.push_back(record.job);
      first = std::min(first, record.due_at);
      last = std::max(last, *record.missed_until);
    }
  }
  if (ranges.empty()) {
    return;
  }
  std::vector<run> pieces;
  for (const auto& [job, due_at] : db.select<job_id, due_time>(
           fmt::format("SELECT job_id, due_at FROM runs WHERE due_at BETWEEN ? AND ? AND occurrence = 0 "
                       "AND job_id IN ({}) ORDER BY due_at",
                       number_list(jobs)),
           {first, last})) {
    cut_out(*ranges.at(job), due_at, timetable_of(job), pieces);
  }
  std::erase_if(runs, [](const run& record) { return record.missed_until && record.missed_count == 0; });
  std::ranges::move(pieces, std::back_inserter(runs));
}

}  // namespace tickring::storage
