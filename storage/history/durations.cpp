#include "storage/history/durations.hpp"

#include <algorithm>

#include "storage/history/runs.hpp"
#include "storage/records/run_states.hpp"

namespace tickring::storage {

std::map<job_id, duration> longest_recent_runs(database& db, instant now) {
  std::map<job_id, duration> longest;
  for (const auto& [job, took] : db.select<job_id, duration>(
           "SELECT job_id, MAX(took) FROM (SELECT job_id, ended_at - started_at AS took FROM runs "
           "WHERE due_at <= ? ORDER BY due_at DESC LIMIT 200000) recent WHERE took >= 1000 GROUP BY job_id",
           {second_of(now)})) {
    longest.emplace(job, took);
  }
  for (const auto& [job, started_at] :
       db.select<job_id, instant>("SELECT job_id, started_at FROM runs WHERE " +
                                      runs_in_state(run_state::running) + " AND started_at < ?",
                                  {instant{now - std::chrono::seconds{1}}})) {
    longest[job] = std::max(longest[job], std::chrono::floor<duration>(now - started_at));
  }
  return longest;
}

std::vector<std::chrono::microseconds> recent_durations(database& db, job_id job, std::size_t most) {
  std::vector<std::chrono::microseconds> times;
  for (const auto& record : list_runs(db, {.job = job, .states = {run_state::succeeded}}, most).runs) {
    if (record.attempt == 1 && record.started_at && record.ended_at) {
      times.push_back(*record.ended_at - *record.started_at);
    }
  }
  return times;
}

std::optional<duration> usual_duration(database& db, job_id job) {
  constexpr std::size_t runs_considered = 9;
  auto times = recent_durations(db, job, runs_considered);
  std::ranges::sort(times);
  return times.empty() ? std::nullopt : std::optional(std::chrono::floor<duration>(times[times.size() / 2]));
}

}  // namespace tickring::storage
