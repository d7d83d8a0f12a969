#include "storage/catalog/groups.hpp"

#include "messages/document/job_json.hpp"
#include "messages/model/run.hpp"
#include "storage/catalog/jobs.hpp"
#include "storage/records/run_states.hpp"
#include "storage/schema.hpp"

namespace tickring::storage {
namespace {

/// Each job's owner must hear of it, so that the job's waiting runs ask again.
void set_limit(database& db, group_id group, int limit) {
  if (db.execute("UPDATE job_groups SET max_running = ? WHERE id = ? AND max_running <> ?",
                 {limit, group, limit}) == 0) {
    return;
  }
  std::vector<job_id> jobs;
  for (const auto& [job] :
       db.select<job_id>("SELECT id FROM jobs WHERE group_id = ? AND live_name IS NOT NULL", {group})) {
    jobs.push_back(job);
  }
  leave_notes(db, raise_revisions(db, jobs));
}

}  // namespace

std::vector<group_record> load_groups(database& db) {
  using std::optional;
  std::vector<group_record> groups;
  for (const auto& [id, revision, spec, token, previous_token, previous_until] :
       db.select<group_id, std::int64_t, std::string, optional<std::string>, optional<std::string>,
                 optional<instant>>("SELECT id, revision, spec, token, previous_token, previous_token_until "
                                    "FROM job_groups ORDER BY id")) {
    groups.push_back({id, revision, decode_group(spec), token, previous_token, previous_until});
  }
  return groups;
}

std::vector<group_id> list_group_ids(database& db) {
  std::vector<group_id> ids;
  for (const auto& [id] : db.select<group_id>("SELECT id FROM job_groups")) {
    ids.push_back(id);
  }
  return ids;
}

std::set<group_id> limited_groups(database& db) {
  std::set<group_id> groups;
  for (const auto& [id] : db.select<group_id>("SELECT id FROM job_groups WHERE max_running > 0")) {
    groups.insert(id);
  }
  return groups;
}

group_id save_group(database& db, const group_spec& spec) {
  if (const auto id = db.select_value<group_id>("SELECT id FROM job_groups WHERE name = ?", {spec.name})) {
    db.execute("UPDATE job_groups SET revision = revision + 1, spec = ? WHERE id = ?",
               {encode_group(spec), *id});
    set_limit(db, *id, spec.max_running);
    return *id;
  }
  const auto id = static_cast<group_id>(take_ids(db, "groups"));
  db.execute("INSERT INTO job_groups (id, name, revision, spec) VALUES (?, ?, 1, ?)",
             {id, spec.name, encode_group(spec)});
  set_limit(db, id, spec.max_running);
  return id;
}

void set_drained(database& db, group_id group, const std::string& address, bool drained) {
  row_batch row;
  row.add(group, address, drained);
  db.insert({"executors", {"group_id", "address", "drained"}, 2}, row, on_conflict::update);
}

void save_group_tokens(database& db, const group_record& group) {
  db.execute(
      "UPDATE job_groups SET token = ?, previous_token = ?, previous_token_until = ?, "
      "revision = revision + 1 WHERE id = ?",
      {group.token, group.previous_token, group.previous_token_until, group.id});
}

bool group_has_open_runs(database& db, group_id group) {
  constexpr std::array open_states{run_state::planned, run_state::queued, run_state::running};
  return db
      .select_value<run_id>("SELECT id FROM runs WHERE " + runs_in_states(open_states) +
                                " AND (group_id = ? OR id IN (SELECT run_id FROM dispatches d "
                                "WHERE d.run_id = runs.id AND d.group_id = ?)) LIMIT 1",
                            {group, group})
      .has_value();
}

void delete_group(database& db, group_id group) {
  db.execute("DELETE FROM executors WHERE group_id = ?", {group});
  db.execute("DELETE FROM secret_grants WHERE group_id = ?", {group});
  db.execute("DELETE FROM user_roles WHERE group_id = ?", {group});
  db.execute("DELETE FROM job_groups WHERE id = ?", {group});
}

}  // namespace tickring::storage
