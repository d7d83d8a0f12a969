#include "storage/catalog/jobs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "messages/document/job_json.hpp"
#include "messages/text/input_error.hpp"
#include "messages/work.hpp"
#include "storage/access/webhook_tokens.hpp"
#include "storage/alerts/signals.hpp"
#include "storage/catalog/calendars.hpp"
#include "storage/catalog/groups.hpp"
#include "storage/catalog/job_links.hpp"
#include "storage/catalog/job_params.hpp"
#include "storage/catalog/job_placement.hpp"
#include "storage/catalog/job_staging.hpp"
#include "storage/catalog/past_schedules.hpp"
#include "storage/conditions.hpp"
#include "storage/records/missed_ranges.hpp"
#include "storage/records/run_rows.hpp"
#include "storage/schema.hpp"
#include "storage/search_text.hpp"
#include "storage/slices.hpp"

namespace tickring::storage {
namespace {

constexpr int script_versions_kept = 30;

/// What goes to an executor as a script, if the job has one.
std::optional<script_action> script_of(const job_spec& spec) {
  if (const auto* shell = std::get_if<shell_action>(&spec.action)) {
    return script_action{script_language::shell, shell->command};
  }
  if (const auto* script = std::get_if<script_action>(&spec.action)) {
    return *script;
  }
  return std::nullopt;
}

/// Where planning starts under a job's new schedule. A change of spread moves an occurrence, and must neither
/// repeat one that is over nor pass over one that was yet to come.
std::optional<due_time> first_due_time(const std::optional<job_record>& before, const job_record& next) {
  constexpr std::chrono::seconds second{1};
  const auto& wanted = next.spec.schedule;
  const auto& timetable = next.timetable;
  const auto created = second_of(next.created_at);
  if (wanted.kind == schedule_kind::at &&
      (!before || before->spec.schedule.kind != wanted.kind || before->spec.schedule.at != wanted.at)) {
    return timetable.next_after(created - second);
  }
  if (!before || !has_own_due_times(wanted.kind)) {
    return timetable.next_after(next.schedule_from);
  }
  const auto first = timetable.next_after(std::max(next.occurrences_until + timetable.offset(), created));
  if (!first || *first > next.schedule_from) {
    return first;
  }
  const auto was_due_at = *first - timetable.offset() + before->timetable.offset();
  const bool was_to_come = !before->paused && before->timetable.next_after(was_due_at - second) == was_due_at;
  return was_to_come ? first : timetable.next_after(next.schedule_from);
}

/// What a slice of the changes does to the tables.
struct job_rows {
  row_batch new_jobs;
  row_batch revised_jobs;
  row_batch new_cursors;
  row_batch revised_cursors;
  row_batch restarted_cursors;
  row_batch scripts;
  std::vector<job_id> rescripted;
  std::vector<job_id> off_calendars;
  row_batch on_calendars;
  ended_schedules past_schedules;
};

/// Works out the rows for a slice of the changes, and then writes each table once.
class job_writer {
public:
  job_writer(database& db, const std::string& server_zone, instant now, const std::string& this_node)
      : db_(db),
        server_zone_(server_zone),
        now_(now),
        placement_(db, this_node),
        calendars_(db),
        groups_(load_group_ids(db)) {}

  std::vector<note_id> write(const std::vector<job_change>& changes, link_checks checks) {
    next_id_ = take_job_ids(db_, changes);
    take_ids(db_, "job_changes");
    for (const auto slice : slices_of(changes)) {
      for (const auto& change : slice) {
        revise(change, checks);
      }
      write_rows(std::exchange(rows_, {}));
    }
    write_missed_runs();
    auto affected = relink_jobs(db_, relinked_, checks);
    if (checks == link_checks::to_be_made) {
      affected.merge(params_.write(db_, server_zone_, !relinked_.empty()));
    }
    tell_relatives(std::move(affected));
    return leave_notes(db_, notes_);
  }

private:
  void revise(const job_change& change, link_checks checks) {
    const auto& before = change.before;
    const auto& takeover = change.takeover;
    auto next = before ? *before : job_record{{.id = change.id() != 0 ? change.id() : next_id_++}, {}, now_};
    revised_.push_back(next.id);
    ++next.revision;
    next.deleted = !change.after;
    next.from_xxl_job = next.from_xxl_job || change.from_xxl_job || takeover;
    if (change.after) {
      next.spec = *change.after;
      next.paused = std::exchange(next.spec.paused, std::nullopt).value_or(next.paused);
      next.group = group_named(next.spec);
    }
    const bool new_days = revise_calendar(before, next) || change.new_days;
    if (before && before->spec.webhook && (next.deleted || !next.spec.webhook)) {
      delete_webhook_digest(db_, next.id);
    }
    if (takeover) {
      take_over(*takeover, next);
    } else {
      carry_on(before, next, new_days);
    }
    add_rows(change, next);

    params_.note_change(next.id, change.live_spec_before(), change.after ? &*change.after : nullptr);
    if (change.relinks()) {
      relinked_.push_back({next.id, change.after ? &*change.after : nullptr});
    }
    // Installing goes at the pace at which its notes are acted on, so there a new job leaves one too.
    if (before || checks == link_checks::made_ahead) {
      notes_.push_back({.kind = note_kind::job_changed, .job = next.id, .subject = next.revision});
    }
  }

  void add_rows(const job_change& change, const job_record& next) {
    const auto live_name = next.deleted ? std::nullopt : std::optional<std::string_view>(next.spec.name);
    (change.before ? rows_.revised_jobs : rows_.new_jobs)
        .add(next.id, next.spec.name, live_name, next.revision, next.group,
             change.encoded.empty() ? encode_job(next.spec) : change.encoded, next.spec.schedule.kind,
             next.paused, next.anchor, next.schedule_revision, next.schedule_from, next.script_changed_at,
             next.created_at, now_, next.spec.keep_for, next.spec.keep_runs, next.spec.deadline, next.held,
             next.from_xxl_job, next.occurrences_until, project_cell(next.spec), labels_cell(next.spec),
             search_cell(next.spec));
    const auto home = placement_.choose(next);
    if (!change.before) {
      rows_.new_cursors.add(next.id, home, home, next.revision, next.next_due);
    } else if (next.schedule_revision == next.revision) {
      rows_.restarted_cursors.add(next.id, home, next.revision, next.next_due);
      rows_.past_schedules.add(*change.before, next.schedule_from);
    } else {
      rows_.revised_cursors.add(next.id, home, next.revision);
    }
  }

  void carry_on(const std::optional<job_record>& before, job_record& next, bool new_days) {
    if (!next.deleted) {
      revise_script(before, next);
    }
    const bool new_schedule = !before || !has_same_due_times(before->spec, next.spec);
    if (new_schedule || new_days || next.deleted || before->paused != next.paused) {
      restart_schedule(before, next);
    }
  }

  void take_over(const job_takeover& kept, job_record& next) {
    next.held = kept.held;
    next.anchor = kept.anchor;
    next.script_changed_at = kept.script_changed_at;
    next.schedule_revision = next.revision;
    next.schedule_from = second_of(now_);
    next.next_due = next.paused ? std::nullopt : kept.next_due;
  }

  group_id group_named(const job_spec& spec) const {
    const auto found = groups_.find(spec.group.empty() ? std::string(builtin_group_name) : spec.group);
    if (found == groups_.end()) {
      throw input_error(fmt::format("there is no group '{}'", spec.group), spec.name);
    }
    return found->second;
  }

  /// Returns whether the job's working days are not those that it was planned by.
  bool revise_calendar(const std::optional<job_record>& before, const job_record& next) {
    const auto* old_days = before ? before->timetable.calendar() : nullptr;
    if (old_days != nullptr) {
      rows_.off_calendars.push_back(next.id);
    }
    const auto& name = next.spec.schedule.calendar;
    if (next.deleted || name.empty()) {
      return false;
    }
    const auto days = calendars_.required_by(next.spec);
    rows_.on_calendars.add(next.id, name);
    return old_days == nullptr || *old_days != *days;
  }

  void revise_script(const std::optional<job_record>& before, job_record& next) {
    const auto script = script_of(next.spec);
    if (before && script_of(before->spec) == script) {
      return;
    }
    // Executors compare it for equality, so it must differ even within one millisecond.
    next.script_changed_at = std::max<instant>(now_, next.script_changed_at + duration{1});
    if (script) {
      rows_.scripts.add(next.id, next.script_changed_at, script->language, script->source);
      if (before) {
        rows_.rescripted.push_back(next.id);
      }
    }
  }

  void restart_schedule(const std::optional<job_record>& before, job_record& next) {
    const auto from = second_of(now_);
    if (before) {
      record_unplanned(*before, from);
    }
    const auto& wanted = next.spec.schedule;
    if (!before || !keeps_anchor(before->spec, next.spec)) {
      next.anchor = anchor_of(wanted, from);
    }
    next.schedule_revision = next.revision;
    next.schedule_from = from;
    if (before) {
      next.occurrences_until = std::clamp(before->occurrences_until, from - before->timetable.offset(), from);
    }
    next.next_due.reset();
    // A job that is due only once gets a record even if it is paused then.
    if (!next.deleted && (!next.paused || wanted.kind == schedule_kind::at)) {
      next.timetable = schedule(wanted, next.anchor, server_zone_, next.spec.name, calendars_.of(next.spec));
      next.next_due = first_due_time(before, next);
    }
  }

  /// The old schedule's due times that no pre-read reached, as when the change comes with a restart.
  void record_unplanned(const job_record& before, due_time until) {
    // Read again here: the cursor may have moved since the caller read the job.
    if (!before.next_due || *before.next_due > until) {
      return;
    }
    const auto first = db_.select_value<due_time>(
        "SELECT next_due FROM cursors WHERE job_id = ? AND next_due <= ?", {before.id, until});
    const auto span = first ? before.timetable.span(*first, until, 1) : due_span{};
    if (span.count > 0) {
      old_revisions_.emplace(before.id, before);
      missed_.push_back(missed_run(before, *first, span.latest.back(), span.count,
                                   make_reason(reason_code::job_changed), now_));
    }
  }

  void write_rows(job_rows rows) {
    static const table_shape job_shape{"jobs",
                                       {"id",
                                        "name",
                                        "live_name",
                                        "revision",
                                        "group_id",
                                        "spec",
                                        "schedule_kind",
                                        "paused",
                                        "anchor",
                                        "schedule_revision",
                                        "schedule_from",
                                        "script_changed_at",
                                        "created_at",
                                        "updated_at",
                                        "keep_for",
                                        "keep_runs",
                                        "deadline",
                                        "held",
                                        "from_xxl_job",
                                        "occurrences_until",
                                        "project",
                                        "labels",
                                        "search_text"}};
    db_.insert(job_shape, rows.revised_jobs, on_conflict::update);
    db_.insert(job_shape, rows.new_jobs);
    db_.insert({"cursors", {"job_id", "partition_id", "home_partition", "revision", "next_due"}},
               rows.new_cursors);
    db_.update({"cursors", {"job_id", "home_partition", "revision"}}, rows.revised_cursors);
    db_.update({"cursors", {"job_id", "home_partition", "revision", "next_due"}}, rows.restarted_cursors);
    db_.insert({"script_versions", {"job_id", "changed_at", "language", "source"}, 2}, rows.scripts);
    rows.past_schedules.write(db_);
    if (!rows.off_calendars.empty()) {
      db_.execute(
          fmt::format("DELETE FROM calendar_jobs WHERE job_id IN ({})", number_list(rows.off_calendars)));
    }
    db_.insert({"calendar_jobs", {"job_id", "calendar"}}, rows.on_calendars);
    if (!rows.rescripted.empty()) {
      for (const auto& [job] :
           db_.select<job_id>(fmt::format("SELECT job_id FROM script_versions WHERE job_id IN ({}) GROUP BY "
                                          "job_id HAVING COUNT(*) > ?",
                                          number_list(rows.rescripted)),
                              {script_versions_kept})) {
        forget_old_scripts(job);
      }
    }
  }

  void write_missed_runs() {
    split_around_records(db_, missed_, [this](job_id id) -> const job& { return old_revisions_.at(id); });
    insert_runs(db_, missed_);
    signal_missed_runs(db_, missed_);
  }

  void forget_old_scripts(job_id job) {
    const auto versions = db_.select<instant, std::int64_t>(
        "SELECT changed_at, pruned_before FROM script_versions WHERE job_id = ? ORDER BY changed_at DESC",
        {job});
    std::int64_t pruned = std::ssize(versions) - script_versions_kept;
    for (const auto& [changed_at, pruned_before] : versions) {
      pruned += pruned_before;
    }
    const auto oldest_kept = std::get<instant>(versions.at(script_versions_kept - 1));
    db_.execute("DELETE FROM script_versions WHERE job_id = ? AND changed_at < ?", {job, oldest_kept});
    db_.execute(fmt::format("UPDATE script_versions SET pruned_before = CASE WHEN changed_at = ? THEN {} END "
                            "WHERE job_id = ?",
                            pruned),
                {oldest_kept, job});
  }

  /// Whether a job has children, and which parameters it inherits, are part of its revision.
  void tell_relatives(std::set<job_id> relatives) {
    for (const auto job : revised_) {
      relatives.erase(job);
    }
    std::ranges::move(raise_revisions(db_, {relatives.begin(), relatives.end()}), std::back_inserter(notes_));
  }

  database& db_;
  const std::string& server_zone_;
  instant now_;
  job_placement placement_;
  calendar_reader calendars_;
  std::map<std::string, group_id> groups_;
  job_id next_id_ = 0;
  std::vector<job_id> revised_;
  std::vector<relinked_job> relinked_;
  param_inheritance params_;
  std::vector<run> missed_;
  std::map<job_id, job> old_revisions_;  ///< Of the jobs in `missed_`.
  std::vector<note> notes_;
  job_rows rows_;
};

}  // namespace

std::vector<note_id> change_jobs(database& db, const std::vector<job_change>& changes,
                                 const std::string& server_zone, instant now, const std::string& this_node) {
  outdate_staging(db, changes);
  return job_writer(db, server_zone, now, this_node).write(changes, link_checks::to_be_made);
}

void write_checked_changes(database& db, const std::vector<job_change>& changes,
                           const std::string& server_zone, instant now, const std::string& this_node) {
  job_writer(db, server_zone, now, this_node).write(changes, link_checks::made_ahead);
}

std::int64_t job_changes_made(database& db) {
  return db.select_value<std::int64_t>("SELECT next_value FROM counters WHERE name = 'job_changes'")
      .value_or(0);
}

std::vector<note> raise_revisions(database& db, const std::vector<job_id>& jobs) {
  std::vector<note> notes;
  if (jobs.empty()) {
    return notes;
  }
  const auto ids = number_list(jobs);
  db.execute(fmt::format("UPDATE jobs SET revision = revision + 1 WHERE id IN ({})", ids));
  db.execute(fmt::format("UPDATE cursors SET revision = revision + 1 WHERE job_id IN ({})", ids));
  for (const auto& [job, revision] :
       db.select<job_id, std::int64_t>(fmt::format("SELECT id, revision FROM jobs WHERE id IN ({})", ids))) {
    notes.push_back({.kind = note_kind::job_changed, .job = job, .subject = revision});
  }
  return notes;
}

}  // namespace tickring::storage
