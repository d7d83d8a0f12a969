#include "storage/flows/backfills.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include <map>
#include "messages/flows/flow_runs.hpp"
#include "messages/text/words.hpp"
#include "messages/work.hpp"
#include "storage/catalog/calendars.hpp"
#include "storage/conditions.hpp"
#include "storage/first_of.hpp"
#include "storage/schema.hpp"

namespace tickring::storage {
namespace {

/// Due times are stored this many to a row, so that neither starting nor advancing holds the store for long.
constexpr std::int64_t times_a_page = 200;

std::span<const due_time> page_of(const std::vector<due_time>& times, std::int64_t first) {
  return std::span(times).subspan(first, std::min(times_a_page, std::ssize(times) - first));
}

/// A run by hand is not that second's, unless it repeats one that was.
std::set<due_time> times_needing_no_run(database& db, job_id job, const std::vector<due_time>& times,
                                        bool redo) {
  std::set<due_time> covered;
  for (std::int64_t first = 0; first < std::ssize(times); first += times_a_page) {
    for (const auto& [id, due_at, state, ended_at] :
         db.select<run_id, due_time, run_state, std::optional<instant>>(
             fmt::format("SELECT id, due_at, state, ended_at FROM runs WHERE due_at IN ({}) AND job_id = ? "
                         "AND (source + 0 <> ? OR occurrence + 0 >= ?)",
                         number_list(page_of(times, first))),
             {job, run_source::manual, repeat_of})) {
      if (spares_due_time({id, state, ended_at.has_value()}, redo)) {
        covered.insert(due_at);
      }
    }
  }
  return covered;
}

std::vector<due_time> stored_times(database& db, std::int64_t id, std::int64_t first, std::int64_t count) {
  std::vector<due_time> times;
  for (const auto& [page_start, listed] : db.select<std::int64_t, std::string>(
           "SELECT first_index, due_times FROM backfill_times WHERE backfill_id = ? AND first_index > ? "
           "AND first_index < ? ORDER BY first_index",
           {id, first - times_a_page, first + count})) {
    auto index = page_start;
    for (const auto number : pieces_of(listed, ",")) {
      if (index++ >= first && std::ssize(times) < count) {
        times.push_back(from_number<due_time>(std::stoll(std::string(number))));
      }
    }
  }
  return times;
}

void save_progress(database& db, const backfill& progress) {
  db.execute(
      "UPDATE backfills SET state = ?, started = ?, succeeded = ?, failed = ?, ended_at = ? WHERE id = ?",
      {progress.state, progress.started, progress.succeeded, progress.failed, progress.ended_at,
       progress.id});
}

void end_backfill(database& db, backfill& progress, backfill_state state, instant now) {
  progress.state = state;
  progress.ended_at = now;
  db.execute("DELETE FROM backfill_times WHERE backfill_id = ?", {progress.id});
}

/// Starts as many as there is room for, and returns how many.
std::size_t start_next_flows(database& db, backfill& progress, instant now) {
  const auto revision = db.select_value<std::int64_t>(
      "SELECT revision FROM jobs WHERE id = ? AND live_name IS NOT NULL", {progress.job});
  if (const auto last_state = final_state_of(progress, revision.has_value())) {
    end_backfill(db, progress, *last_state, now);
    return 0;
  }
  std::vector<run> runs;
  for (const auto due_at : stored_times(db, progress.id, progress.started, flows_to_start(progress))) {
    runs.push_back(new_run({.id = progress.job, .revision = revision.value()}, run_source::backfill, due_at,
                           second_of(now)));
  }
  add_runs(db, runs);
  row_batch flows;
  for (const auto& root : runs) {
    flows.add(root.id, progress.id, root.due_at);
  }
  db.insert({"backfill_flows", {"root_id", "backfill_id", "due_at"}}, flows);
  progress.started += std::ssize(runs);
  return runs.size();
}

auto runs_of_backfill_flow(database& db, run_id root, due_time due_at) {
  return db.select<run_id, job_id, run_state, std::optional<instant>, std::optional<int>>(
      "SELECT id, job_id, state, ended_at, flow_waits FROM runs WHERE source <> 0 AND source = ? "
      "AND due_at = ? AND COALESCE(root_id, id) = ?",
      {run_source::backfill, due_at, root});
}

std::vector<run_progress> progress_of_flow(database& db, run_id root, due_time due_at) {
  std::vector<run_progress> runs;
  for (const auto& [id, job, state, ended_at, flow_waits] : runs_of_backfill_flow(db, root, due_at)) {
    const bool awaits_late_result = state == run_state::unknown && flow_waits.has_value();
    runs.push_back({id, state, ended_at.has_value() && !awaits_late_result});
  }
  return runs;
}

/// `clauses` is what follows `FROM backfills`; `jobs` is joined already.
std::vector<backfill> load_backfills(database& db, std::string_view clauses,
                                     const database::parameters& values) {
  using count = std::int64_t;
  std::vector<backfill> found;
  for (const auto& row :
       db.select<count, job_id, backfill_state, due_time, due_time, int, count, count, count, count, count,
                 std::string, instant, std::optional<instant>, std::string, group_id>(
           fmt::format(
               "SELECT backfills.id, job_id, state, from_at, to_at, concurrency, total, skipped, started, "
               "succeeded, failed, created_by, backfills.created_at, ended_at, name, group_id "
               "FROM backfills JOIN jobs ON jobs.id = job_id {}",
               clauses),
           values)) {
    found.push_back(std::make_from_tuple<backfill>(row));
  }
  return found;
}

}  // namespace

backfill_plan plan_backfill(database& db, const job_record& target, const std::string& server_zone,
                            due_time from, due_time to, bool redo) {
  auto times =
      past_due_times(target.spec, target.anchor, server_zone, calendar_reader(db).of(target.spec), from, to);
  const auto covered = times_needing_no_run(db, target.id, times, redo);
  std::erase_if(times, [&covered](due_time due) { return covered.contains(due); });
  backfill summary{.job = target.id,
                   .from = from,
                   .to = to,
                   .total = std::ssize(times),
                   .skipped = std::ssize(covered),
                   .job_name = target.spec.name,
                   .job_group = target.group};
  return {std::move(summary), std::move(times)};
}

std::vector<backfill> list_backfills(database& db, const backfill_filter& filter, std::size_t limit) {
  conditions where;
  where.add_groups(filter.groups);
  where.add("job_id = ?", filter.job);
  where.add("backfills.id < ?", filter.below_id);
  where.end_with("backfills.id DESC", limit);
  return load_backfills(db, where.sql, where.values);
}

std::optional<backfill> find_backfill(database& db, std::int64_t id) {
  return first_of(load_backfills(db, "WHERE backfills.id = ?", {id}));
}

std::optional<backfill> running_backfill_of(database& db, job_id job) {
  return first_of(load_backfills(db, "WHERE job_id = ? AND state = ?", {job, backfill_state::running}));
}

std::int64_t start_backfill(database& db, const backfill_plan& plan, instant now) {
  auto progress = plan.summary;
  progress.id = take_ids(db, "backfills");
  progress.state = backfill_state::running;
  db.execute(
      "INSERT INTO backfills (id, job_id, state, from_at, to_at, concurrency, total, skipped, started, "
      "succeeded, "
      "failed, created_by, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, ?, ?)",
      {progress.id, progress.job, progress.state, progress.from, progress.to, progress.concurrency,
       progress.total, progress.skipped, progress.created_by, now});
  row_batch pages;
  for (std::int64_t first = 0; first < progress.total; first += times_a_page) {
    pages.add(progress.id, first, number_list(page_of(plan.times, first)));
  }
  db.insert({"backfill_times", {"backfill_id", "first_index", "due_times"}, 2}, pages);
  start_next_flows(db, progress, now);
  save_progress(db, progress);
  return progress.id;
}

std::vector<note_id> cancel_backfill(database& db, backfill target, const std::string& by, instant now) {
  end_backfill(db, target, backfill_state::cancelled, now);
  save_progress(db, target);
  std::vector<note> cancels;
  for (const auto& [root, due_at] : db.select<run_id, due_time>(
           "SELECT root_id, due_at FROM backfill_flows WHERE backfill_id = ?", {target.id})) {
    for (const auto& [id, job, state, ended_at, flow_waits] : runs_of_backfill_flow(db, root, due_at)) {
      if (!ended_at) {
        cancels.push_back({.kind = note_kind::cancel, .job = job, .subject = id, .detail = by});
      }
    }
  }
  return leave_notes(db, cancels);
}

std::size_t advance_backfills(database& db, const std::vector<run_id>& roots, instant now) {
  if (roots.empty()) {
    return 0;
  }
  take_turn_among_nodes(db);
  std::map<std::int64_t, std::map<run_id, std::vector<run_progress>>> flows_by_backfill;
  for (const auto& [root, id, due_at] : db.select<run_id, std::int64_t, due_time>(
           fmt::format("SELECT root_id, backfill_id, due_at FROM backfill_flows WHERE root_id IN ({})",
                       number_list(roots)))) {
    flows_by_backfill[id][root] = progress_of_flow(db, root, due_at);
  }
  std::size_t started = 0;
  for (const auto& [id, flows] : flows_by_backfill) {
    // The row of a backfill that was cancelled may have been pruned before its last flow ends.
    auto progress = find_backfill(db, id).value_or(backfill{.id = id, .state = backfill_state::cancelled});
    std::vector<run_id> ended;
    for (const auto& [root, runs] : flows) {
      if (count_ended_flow(progress, root, runs)) {
        ended.push_back(root);
      }
    }
    if (!ended.empty()) {
      db.execute(fmt::format("DELETE FROM backfill_flows WHERE root_id IN ({})", number_list(ended)));
      started += progress.state == backfill_state::running ? start_next_flows(db, progress, now) : 0;
      save_progress(db, progress);
    }
  }
  return started;
}

void abandon_backfills(database& db, instant now) {
  db.execute("UPDATE backfills SET state = ?, ended_at = ? WHERE state = ?",
             {backfill_state::cancelled, now, backfill_state::running});
  db.execute("DELETE FROM backfill_times");
  db.execute("DELETE FROM backfill_flows");
}

}  // namespace tickring::storage
