#include "actors/alerts/deadline_watch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "messages/time_text.hpp"
#include "storage/alerts/signals.hpp"
#include "storage/history/runs.hpp"

namespace tickring {
namespace {

constexpr std::chrono::seconds overdue_checked_every{3};
constexpr std::size_t deadline_checks_a_pass = 2000;

bool has_own_due_times(const job& target) {
  const auto kind = target.spec.schedule.kind;
  return kind == schedule_kind::cron || kind == schedule_kind::every || kind == schedule_kind::at;
}

}  // namespace

std::vector<alert_signal> deadline_watch::overdue(storage::database& db, instant now) {
  refresh(db);
  std::vector<watched_job*> due;
  for (auto& [id, watched] : watched_) {
    if (watched.check_at <= now) {
      due.push_back(&watched);
    }
  }
  std::ranges::sort(due, {}, &watched_job::check_at);
  due.resize(std::min(due.size(), deadline_checks_a_pass));
  storage::row_batch met;
  for (auto* watched : due) {
    const auto before = watched->met_at;
    check(db, *watched, now);
    if (watched->met_at != before) {
      met.add(watched->job->id, watched->met_at);
    }
  }
  if (met.size() > 0) {
    db.write_concurrently(
        [&] { db.insert({"deadlines_met", {"job_id", "met_at"}}, met, storage::on_conflict::update); });
  }
  std::vector<alert_signal> late;
  for (const auto& [id, watched] : watched_) {
    if (watched.late) {
      late.push_back(*watched.late);
    }
  }
  return late;
}

void deadline_watch::refresh(storage::database& db) {
  std::map<job_id, watched_job> current;
  std::vector<storage::job_cache::wanted> changed;
  for (const auto& [id, revision, met_at] : db.select<job_id, std::int64_t, due_time>(
           "SELECT id, revision, met_at FROM jobs LEFT JOIN deadlines_met ON job_id = id "
           "WHERE deadline IS NOT NULL AND paused + 0 = 0 AND live_name IS NOT NULL")) {
    if (auto known = watched_.extract(id); known && known.mapped().job->revision == revision) {
      current.insert(std::move(known));
    } else {
      current[id] = {.met_at = met_at};
      changed.push_back({id, revision});
    }
  }
  if (!changed.empty()) {
    for (auto& target : cache_.get(db, changed)) {
      if (target && target->spec.deadline) {
        auto& watched = current.at(target->id);
        watched.met_at = std::max(watched.met_at, target->schedule_from);
        watched.search_from = watched.met_at;
        watched.job = std::move(target);
      }
    }
    // What was late stays so until it has been checked.
    for (auto& raised : storage::raised_alerts(db, alert_rule::deadline)) {
      if (const auto found = current.find(raised.job);
          found != current.end() && !found->second.late && found->second.check_at == instant{}) {
        found->second.late = std::move(raised);
      }
    }
    std::erase_if(current, [](const auto& entry) { return !entry.second.job; });
  }
  watched_ = std::move(current);
}

void deadline_watch::search_history(storage::database& db, watched_job& watched, instant now) {
  const storage::run_filter filter{.job = watched.job->id, .from = watched.search_from};
  // A run's record may be written a little after its due time.
  auto unfinished_from = std::max(watched.search_from, second_of(now) - std::chrono::minutes{1});
  std::optional<std::string> cursor = "";
  for (std::size_t limit = 16; cursor; limit = storage::max_run_page) {
    auto page = storage::list_runs(db, filter, limit, *cursor);
    for (const auto& record : page.runs) {
      if (record.state == run_state::succeeded) {
        const auto met_at =
            has_own_due_times(*watched.job) ? record.due_at : round_up(record.ended_at.value_or(now));
        watched.met_at = std::max(watched.met_at, met_at);
        watched.search_from = record.due_at;
        return;
      }
      if (!record.ended_at) {
        unfinished_from = std::min(unfinished_from, record.due_at);
      }
    }
    cursor = std::move(page.next);
  }
  watched.search_from = unfinished_from;
}

void deadline_watch::check(storage::database& db, watched_job& watched, instant now) {
  const auto& target = *watched.job;
  const auto allowed = *target.spec.deadline;
  const auto counted_from = [&] {
    return has_own_due_times(target) ? target.timetable.next_after(watched.met_at) : watched.met_at;
  };
  if (const auto from = counted_from(); from && *from + allowed <= now) {
    search_history(db, watched, now);
  }
  const auto from = counted_from();
  if (!from || *from + allowed > now) {
    watched.check_at = from ? instant(*from + allowed) : instant::max();
    watched.late.reset();
    return;
  }
  watched.check_at = now + overdue_checked_every;
  watched.late = {.rule = alert_rule::deadline,
                  .job = target.id,
                  .cause = fmt::format("no run succeeded in the {} after {}", format_duration(allowed),
                                       format_time(*from)),
                  .due_at = has_own_due_times(target) ? from : std::nullopt};
}

}  // namespace tickring
