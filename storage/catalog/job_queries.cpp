#include "storage/catalog/job_queries.hpp"

#include <algorithm>

#include "storage/conditions.hpp"

namespace tickring::storage {
namespace {

/// Calls `query` with a `WHERE` clause for each few hundred names, since a statement's parameters are
/// limited.
void for_each_name_batch(const std::vector<std::string>& names,
                         const std::function<void(const conditions&)>& query) {
  constexpr std::size_t batch_size = 500;
  for (std::size_t first = 0; first < names.size(); first += batch_size) {
    conditions where{.sql = "WHERE live_name IN ("};
    for (auto index = first; index < std::min(first + batch_size, names.size()); ++index) {
      where.sql += index == first ? "?" : ",?";
      where.values.emplace_back(names[index]);
    }
    where.sql += ')';
    query(where);
  }
}

std::string pattern_containing(std::string_view part) {
  std::string pattern = "%";
  for (const char letter : part) {
    if (letter == '%' || letter == '_' || letter == '!') {
      pattern += '!';
    }
    pattern += letter;
  }
  return pattern + '%';
}

conditions live_jobs_in(const std::optional<std::vector<group_id>>& groups, const std::string& after = {}) {
  conditions where{.sql = "WHERE live_name > ?", .values = {after}};
  where.add_groups(groups);
  return where;
}

}  // namespace

std::vector<job_record> list_jobs(database& db, const std::string& server_zone, const job_filter& filter,
                                  const std::string& after, std::size_t limit) {
  auto where = live_jobs_in(filter.groups, after);
  where.add("paused = ?", filter.paused);
  if (filter.name_part) {
    where.add("LOWER(live_name) LIKE LOWER(?) ESCAPE '!'",
              std::optional(pattern_containing(*filter.name_part)));
  }
  where.end_with("live_name", limit);
  return load_jobs(db, server_zone, where.sql, where.values);
}

std::unordered_map<std::string, job_record> find_jobs_named(database& db, const std::string& server_zone,
                                                            const std::vector<std::string>& names) {
  std::unordered_map<std::string, job_record> found;
  for_each_name_batch(names, [&](const conditions& where) {
    for (auto& record : load_jobs(db, server_zone, where.sql, where.values)) {
      auto name = record.spec.name;
      found.emplace(std::move(name), std::move(record));
    }
  });
  return found;
}

std::unordered_map<std::string, job_stamp> find_job_stamps(database& db,
                                                           const std::vector<std::string>& names) {
  std::unordered_map<std::string, job_stamp> found;
  for_each_name_batch(names, [&](const conditions& where) {
    for (auto& [name, id, revision, group] : db.select<std::string, job_id, std::int64_t, group_id>(
             "SELECT live_name, id, revision, group_id FROM jobs " + where.sql, where.values)) {
      found.emplace(std::move(name), job_stamp{id, revision, group});
    }
  });
  return found;
}

std::optional<job_stamp> find_latest_job_named(database& db, const std::string& name) {
  if (const auto live = find_job_stamps(db, {name}); !live.empty()) {
    return live.begin()->second;
  }
  const auto deleted = db.select<job_id, std::int64_t, group_id>(
      "SELECT id, revision, group_id FROM jobs WHERE live_name IS NULL AND name = ? ORDER BY id DESC LIMIT 1",
      {name});
  if (deleted.empty()) {
    return std::nullopt;
  }
  const auto& [id, revision, group] = deleted.front();
  return job_stamp{id, revision, group};
}

std::vector<std::string> list_job_names(database& db, const std::optional<std::vector<group_id>>& groups) {
  const auto where = live_jobs_in(groups);
  std::vector<std::string> names;
  for (auto& [name] : db.select<std::string>(
           "SELECT live_name FROM jobs " + where.sql + " ORDER BY live_name", where.values)) {
    names.push_back(std::move(name));
  }
  return names;
}

job_counts count_jobs(database& db, const std::optional<std::vector<group_id>>& groups) {
  const auto where = live_jobs_in(groups);
  const auto count = "SELECT COUNT(*) FROM jobs " + where.sql;
  return {.all = *db.select_value<std::int64_t>(count, where.values),
          .paused = *db.select_value<std::int64_t>(count + " AND paused = 1", where.values)};
}

std::map<job_id, due_time> first_planned_runs(database& db, const std::vector<job_id>& jobs, due_time after) {
  std::map<job_id, due_time> first;
  for (const auto& [job, due_at] :
       db.select<job_id, due_time>("SELECT job_id, MIN(due_at) FROM runs WHERE due_at > ? AND job_id IN (" +
                                       number_list(jobs) + ") AND state = ? GROUP BY job_id",
                                   {after, run_state::planned})) {
    first.emplace(job, due_at);
  }
  return first;
}

std::optional<instant> breaker_open_until(database& db, job_id job) {
  return db.select_value<instant>(
      "SELECT open_until FROM breakers WHERE job_id = ? AND open_until IS NOT NULL", {job});
}

std::vector<note_id> pending_job_changes(database& db, job_id job) {
  std::vector<note_id> notes;
  for (const auto& [id] : db.select<note_id>("SELECT id FROM notes WHERE job_id = ? AND kind = ?",
                                             {job, note_kind::job_changed})) {
    notes.push_back(id);
  }
  return notes;
}

std::vector<script_version> list_script_versions(database& db, job_id job) {
  std::vector<script_version> versions;
  for (auto& [changed_at, language, source] : db.select<instant, script_language, std::string>(
           "SELECT changed_at, language, source FROM script_versions WHERE job_id = ? ORDER BY changed_at "
           "DESC",
           {job})) {
    versions.push_back({changed_at, {language, std::move(source)}});
  }
  return versions;
}

job_id peek_next_job_id(database& db) {
  return db.select_value<job_id>("SELECT next_value FROM counters WHERE name = 'jobs'").value_or(1);
}

run_id peek_next_run_id(database& db) {
  return *db.select_value<run_id>("SELECT next_value FROM counters WHERE name = 'runs'");
}

}  // namespace tickring::storage
