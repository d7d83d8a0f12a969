#include "storage/flows/slots.hpp"

#include <fmt/core.h>

#include <set>

#include "messages/flows/slot_grants.hpp"
#include "storage/records/notes.hpp"

namespace tickring::storage {
namespace {

/// Returns the groups whose rows changed.
std::set<group_id> write_slot_claims(database& db, const std::vector<slot_change>& changes) {
  static const table_shape shape{
      "slots", {"run_id", "job_id", "group_id", "state", "backfills", "place", "due_at", "ticket"}};
  std::map<run_id, const slot_change*> latest;
  for (const auto& change : changes) {
    latest[change.run] = &change;
  }
  std::set<group_id> groups;
  std::vector<run_id> runs;
  row_batch rows;
  for (const auto& [run, change] : latest) {
    runs.push_back(run);
    if (change->claim.state != slot_state::none) {
      groups.insert(change->group);
      rows.add(run, change->job, change->group, change->claim.state, change->backfills, -change->priority,
               change->due_at, change->claim.ticket);
    }
  }
  const auto theirs = fmt::format("FROM slots WHERE run_id IN ({})", number_list(runs));
  for (const auto& [group] : db.select<group_id>("SELECT DISTINCT group_id " + theirs)) {
    groups.insert(group);
  }
  db.execute("DELETE " + theirs);
  db.insert(shape, rows);
  return groups;
}

/// The front of the group's queue. The index holds it in the order in which `choose_slot_holders` serves.
std::vector<slot_change> load_first_waiting(database& db, group_id group, std::int64_t count) {
  std::vector<slot_change> waiting;
  for (const auto& [run, job, place, due_at, backfills, ticket] :
       db.select<run_id, job_id, int, due_time, bool, std::int64_t>(
           "SELECT run_id, job_id, place, due_at, backfills, ticket FROM slots WHERE group_id = ? AND state "
           "= ? "
           "ORDER BY backfills, place, due_at, run_id LIMIT ?",
           {group, slot_state::asked, count})) {
    waiting.push_back({run, job, group, -place, due_at, backfills, {slot_state::asked, ticket}});
  }
  return waiting;
}

void grant_slots(database& db, group_id group, std::int64_t limit, std::vector<note>& grants) {
  const auto held =
      db.select_value<std::int64_t>("SELECT COUNT(*) FROM slots WHERE group_id = ? AND state = ?",
                                    {group, slot_state::held})
          .value();
  if (held >= limit) {
    return;
  }
  for (const auto& chosen : choose_slot_holders(limit, held, load_first_waiting(db, group, limit - held))) {
    grants.push_back({.kind = note_kind::slot_granted,
                      .job = chosen.job,
                      .subject = chosen.run,
                      .detail = std::to_string(chosen.claim.ticket)});
  }
}

}  // namespace

std::size_t change_slots(database& db, const std::vector<slot_change>& changes) {
  if (changes.empty()) {
    return 0;
  }
  take_turn_among_nodes(db);
  std::vector<note> grants;
  for (const auto& [group, limit] : db.select<group_id, std::int64_t>(
           fmt::format("SELECT id, max_running FROM job_groups WHERE id IN ({})",
                       number_list(write_slot_claims(db, changes))))) {
    grant_slots(db, group, limit, grants);
  }
  row_batch rows;
  for (const auto& grant : grants) {
    rows.add(grant.subject, slot_state::held);
  }
  db.update({"slots", {"run_id", "state"}}, rows);
  leave_notes(db, grants);
  return grants.size();
}

std::map<run_id, slot_claim> load_slot_claims(database& db, const std::vector<run_id>& runs) {
  std::map<run_id, slot_claim> claims;
  if (runs.empty()) {
    return claims;
  }
  for (const auto& [run, state, ticket] : db.select<run_id, slot_state, std::int64_t>(
           fmt::format("SELECT run_id, state, ticket FROM slots WHERE run_id IN ({})", number_list(runs)))) {
    claims[run] = {state, ticket};
  }
  return claims;
}

}  // namespace tickring::storage
