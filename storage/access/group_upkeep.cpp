#include "storage/access/group_upkeep.hpp"

namespace tickring::storage {

void save_group_tokens(database& db, const group_record& group) {
  db.execute(
      "UPDATE job_groups SET token = ?, previous_token = ?, previous_token_until = ?, "
      "revision = revision + 1 WHERE id = ?",
      {group.token, group.previous_token, group.previous_token_until, group.id});
}

bool group_has_open_runs(database& db, group_id group) {
  constexpr std::array open_states{run_state::planned, run_state::queued, run_state::running};
  return db
      .select_value<run_id>("SELECT id FROM runs WHERE state <> 3 AND state IN (" + number_list(open_states) +
                                ") AND (group_id = ? OR id IN (SELECT run_id FROM dispatches d "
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
