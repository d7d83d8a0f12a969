#include "storage/history/backup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "messages/text/input_error.hpp"
#include "messages/work.hpp"
#include "storage/catalog/jobs.hpp"
#include "storage/flows/backfills.hpp"
#include "storage/records/run_rows.hpp"
#include "storage/records/run_states.hpp"
#include "storage/schema.hpp"
#include "storage/sqlite/sqlite.hpp"

namespace tickring::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t restore_batch = 5000;
constexpr std::array sqlite_suffixes{"", "-wal", "-shm", "-journal"};
constexpr auto owner_only = fs::perms::owner_read | fs::perms::owner_write;

fs::path with_suffix(fs::path file, std::string_view suffix) {
  return file += suffix;
}

/// A store that is being put together beside its destination, and goes away unless it is moved there.
class draft_store {
public:
  explicit draft_store(const fs::path& destination) : file_(with_suffix(destination, ".partial")) {
    discard();
    if (!std::ofstream(file_)) {
      throw input_error(
          fmt::format("cannot write {}: {}", destination.string(), std::generic_category().message(errno)));
    }
    fs::permissions(file_, owner_only);
  }

  draft_store(const draft_store&) = delete;
  draft_store& operator=(const draft_store&) = delete;

  ~draft_store() {
    discard();
  }

  const fs::path& file() const {
    return file_;
  }

private:
  void discard() const {
    for (const auto* suffix : sqlite_suffixes) {
      std::error_code ignored;
      fs::remove(with_suffix(file_, suffix), ignored);
    }
  }

  fs::path file_;
};

std::optional<std::int64_t> read_counter(database& db, std::string_view name) {
  return db.select_value<std::int64_t>("SELECT next_value FROM counters WHERE name = ?", {name});
}

void set_counter(database& db, std::string_view name, std::int64_t value) {
  row_batch row;
  row.add(name, value);
  db.insert({"counters", {"name", "next_value"}}, row, on_conflict::update);
}

void copy_store(const fs::path& from, const fs::path& to) {
  // Someone may hand us a data folder's own store, whose latest commits are still in its log.
  for (const auto* suffix : {"", "-wal"}) {
    if (fs::exists(with_suffix(from, suffix))) {
      fs::copy_file(with_suffix(from, suffix), with_suffix(to, suffix), fs::copy_options::overwrite_existing);
      fs::permissions(with_suffix(to, suffix), owner_only);
    }
  }
}

std::unique_ptr<database> open_backup_copy(const fs::path& copy, const fs::path& backup) {
  std::unique_ptr<database> db;
  try {
    db = sqlite_opener(copy)();
    db->select<int>("SELECT version FROM migrations");
    read_counter(*db, "runs");
    if (db->select_value<std::string>("PRAGMA quick_check(1)") != "ok") {
      throw store_error("the file is damaged");
    }
  } catch (const store_error& error) {
    throw input_error(fmt::format("{} is not a usable Tickring store: {}", backup.string(), error.what()));
  }
  try {
    migrate(*db);
  } catch (const store_error& error) {
    throw input_error(fmt::format("cannot restore {}: {}", backup.string(), error.what()));
  }
  return db;
}

struct used_ids {
  std::int64_t runs = 0;
  std::int64_t jobs = 0;
};

used_ids ids_used_by(database& db) {
  return {read_counter(db, "runs").value_or(0), read_counter(db, "jobs").value_or(1)};
}

used_ids ids_used_by_replaced(const fs::path& store_file) {
  try {
    return fs::exists(store_file) ? ids_used_by(*sqlite_opener(store_file)()) : used_ids{};
  } catch (const store_error&) {
    // A broken store is the usual reason to restore. The margin covers for it.
    return {};
  }
}

/// Far more ids than the original can have used since the backup: ten times the pace of its last day.
std::int64_t id_margin(database& db, std::int64_t next_id, instant now) {
  constexpr std::int64_t least_per_second = 100;
  const auto last_change = db.select_value<instant>("SELECT MAX(updated_at) FROM jobs").value();
  const auto last_due = db.select_value<due_time>("SELECT MAX(due_at) FROM runs").value();
  const auto stamp = read_counter(db, "backed_up_at");
  const auto taken = stamp ? from_number<due_time>(*stamp) : std::max(second_of(last_change), last_due);
  auto per_second = least_per_second;
  for (const auto& [id, due_at] :
       db.select<run_id, due_time>("SELECT id, due_at FROM runs WHERE due_at >= ? ORDER BY due_at LIMIT 1",
                                   {taken - std::chrono::days{1}})) {
    per_second =
        std::max(per_second, 10 * (next_id - id) / std::max<std::int64_t>(1, (taken - due_at).count()));
  }
  // A store that has never had a job does not say how old it is.
  const auto elapsed = taken == due_time{} ? 0 : std::max<std::int64_t>(0, (second_of(now) - taken).count());
  return per_second * elapsed;
}

void move_ids_on(database& db, const used_ids& replaced, instant now) {
  constexpr std::int64_t spare_runs = 1'000'000;
  const auto own = ids_used_by(db);
  const auto next_run = std::max(own.runs + id_margin(db, own.runs, now), replaced.runs) + spare_runs;
  set_counter(db, "runs", next_run);
  set_counter(db, "jobs", std::max(own.jobs, replaced.jobs));
  db.execute("DELETE FROM counters WHERE name = 'backed_up_at'");
}

void end_open_run(run& record, instant now) {
  record.state = run_state::unknown;
  record.reason = make_reason(reason_code::restored);
  for (auto& part : record.dispatches) {
    if (!may_be_running(part)) {
      continue;
    }
    part.state = run_state::unknown;
    part.reason = record.reason;
    part.ended_at = now;
    part.may_arrive = false;
  }
  record.ended_at = now;
}

/// Returns how many there were.
std::int64_t end_open_runs(database& db, instant now) {
  const auto open =
      fmt::format("WHERE {} AND (state <> {} OR ended_at IS NULL) LIMIT {}",
                  runs_in_states(unfinished_states), to_number(run_state::unknown), restore_batch);
  std::int64_t count = 0;
  for (auto runs = load_runs(db, open); !runs.empty(); runs = load_runs(db, open)) {
    for (auto& record : runs) {
      end_open_run(record, now);
    }
    save_runs(db, runs);
    count += std::ssize(runs);
  }
  return count;
}

/// Returns how many due times were passed over.
std::int64_t move_cursors_on(database& db, const std::vector<job_record>& jobs, instant now) {
  const auto present = second_of(now);
  std::int64_t passed_over = 0;
  std::vector<run> missed;
  row_batch cursors;
  for (const auto& record : jobs) {
    const bool overdue = record.next_due && *record.next_due <= present;
    if (overdue) {
      const auto span = record.timetable.span(*record.next_due, present, 1);
      if (span.count > 0) {
        missed.push_back(missed_run(record, *record.next_due, span.latest.back(), span.count,
                                    make_reason(reason_code::missed_before_restore), now));
        passed_over += span.count;
      }
    }
    // A `delay` has no next time while it waits for a run to end, and that run has just been ended.
    const bool waiting =
        record.spec.schedule.kind == schedule_kind::delay && !record.next_due && !record.paused;
    if (overdue || waiting) {
      cursors.add(record.id, record.timetable.next_after(present));
    }
  }
  insert_runs(db, missed);
  db.update({"cursors", {"job_id", "next_due"}}, cursors);
  return passed_over;
}

restore_report move_on(database& db, const used_ids& replaced, const std::string& server_zone, instant now) {
  restore_report report;
  db.write([&] {
    move_ids_on(db, replaced, now);
    report.ended_runs = end_open_runs(db, now);
    db.execute("DELETE FROM notes");
    db.execute("DELETE FROM slots");
    abandon_backfills(db, now);
    for (job_id after = 0;;) {
      auto jobs = load_jobs_after(db, server_zone, after, restore_batch);
      if (jobs.empty()) {
        break;
      }
      after = jobs.back().id;
      std::erase_if(jobs, [](const job& each) { return each.deleted; });
      report.jobs += std::ssize(jobs);
      report.missed_due_times += move_cursors_on(db, jobs, now);
    }
    report.next_run_id = ids_used_by(db).runs;
  });
  return report;
}

/// Returns where it went.
fs::path set_aside(const fs::path& store_file, instant now) {
  auto aside = with_suffix(store_file, fmt::format(".replaced-{}", to_number(now)));
  for (const auto* suffix : sqlite_suffixes) {
    if (fs::exists(with_suffix(store_file, suffix))) {
      fs::rename(with_suffix(store_file, suffix), with_suffix(aside, suffix));
    }
  }
  return fs::exists(aside) ? aside : fs::path{};
}

}  // namespace

void back_up(database& db, const fs::path& file, instant now) {
  if (fs::exists(file)) {
    throw input_error(fmt::format("{} exists already, and a backup never overwrites a file", file.string()));
  }
  const draft_store draft(file);
  db.copy_to(draft.file());
  {
    // This commit also syncs the copy to disk.
    const auto copy = sqlite_opener(draft.file())();
    copy->write([&] { set_counter(*copy, "backed_up_at", to_number(second_of(now))); });
  }
  fs::rename(draft.file(), file);
}

restore_report restore(const fs::path& backup, const fs::path& store_file, const std::string& server_zone,
                       instant now) {
  if (!fs::is_regular_file(backup)) {
    throw input_error(fmt::format("there is no file {}", backup.string()));
  }
  const draft_store draft(store_file);
  copy_store(backup, draft.file());
  auto db = open_backup_copy(draft.file(), backup);
  auto report = move_on(*db, ids_used_by_replaced(store_file), server_zone, now);
  db.reset();  // Closing folds the log into the file.
  report.replaced_store = set_aside(store_file, now);
  fs::rename(draft.file(), store_file);
  return report;
}

}  // namespace tickring::storage
