#include "apps/operations/forecasts.hpp"

#include <algorithm>

#include "apps/operations/guard.hpp"
#include "storage/catalog/job_records.hpp"
#include "storage/history/durations.hpp"

namespace tickring::operations {
namespace {

constexpr std::size_t jobs_forecast_at_once = 2000;
constexpr std::size_t most_overlaps_checked = 500;

/// A job that has lately taken a second or more, and its place among those that were forecast.
struct lengthy_job {
  job_id id = 0;
  std::string name;
  duration longest{};
  std::size_t index = 0;
};

void find_overlaps(const context& call, std::vector<lengthy_job> lengthy, forecast& coming) {
  std::erase_if(lengthy, [&coming](const lengthy_job& each) {
    return !coming.gaps[each.index] || each.longest <= coming.gaps[each.index]->length;
  });
  std::ranges::sort(lengthy, std::greater{}, &lengthy_job::longest);
  lengthy.resize(std::min(lengthy.size(), most_overlaps_checked));
  for (auto& each : lengthy) {
    const auto gap = *coming.gaps[each.index];
    if (const auto usual = storage::usual_duration(call.db, each.id); usual && *usual > gap.length) {
      coming.overlaps.push_back({std::move(each.name), *usual, gap});
    }
  }
}

}  // namespace

forecast get_forecast(context& call, const forecast_range& range, const std::optional<std::string>& group) {
  const auto groups = scope_of(call, group);
  const auto longest = storage::longest_recent_runs(call.db, call.now());
  forecaster counter(range);
  std::vector<lengthy_job> lengthy;
  std::size_t added = 0;
  for (std::optional<job_id> after = 0; after;) {
    // By id alone, so that the database reads the table once and in order.
    const auto jobs = storage::load_jobs_after(call.db, call.zone, *after, jobs_forecast_at_once);
    for (const auto& each : jobs) {
      if (each.paused || each.deleted || (groups && std::ranges::count(*groups, each.group) == 0)) {
        continue;
      }
      counter.add(each.spec, each.timetable, each.next_due);
      if (const auto took = longest.find(each.id); took != longest.end()) {
        lengthy.push_back({each.id, each.spec.name, took->second, added});
      }
      ++added;
    }
    after = jobs.empty() ? std::nullopt : std::optional(jobs.back().id);
  }
  auto coming = counter.finish();
  find_overlaps(call, std::move(lengthy), coming);
  return coming;
}

}  // namespace tickring::operations
