#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <set>
#include "messages/model/run.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

// Only the owner of a job's partition changes its open runs. Anyone else leaves it a note, in the same
// transaction as the change that the note is about, and pokes the node. The owner deletes the note in the
// transaction that records what it did, so a caller that must wait for the effect waits for the note to go.

using note_id = std::int64_t;

enum class note_kind {
  job_changed,   ///< The subject is the new revision. It goes once what was marked is sent or withdrawn.
  run_added,     ///< The subject is a run that is new in the store.
  cancel,        ///< The subject is a run to cancel, and the detail says who asked.
  results,       ///< The detail holds results that came to another node. With a subject, they await its move.
  slot_granted,  ///< The subject is a run, and the detail the ticket that it asked with.
  cancel_shard,  ///< As `cancel`, with the shard's number and a space at the start of the detail.
  maintenance_changed,  ///< It is about no job, and the subject is a partition. It goes like `job_changed`.
};

struct note {
  note_id id = 0;
  note_kind kind = note_kind::job_changed;
  job_id job = 0;
  std::int64_t subject = 0;
  std::string detail;
};

/// Waits for the other nodes' transactions that have called this, and holds up the next until the caller's
/// ends.
void take_turn_among_nodes(database& db);

/// Adds notes in the caller's transaction, and returns their ids.
std::vector<note_id> leave_notes(database& db, const std::vector<note>& notes);

/// Those of `ids` that their owners have yet to act on.
std::set<note_id> pending_notes(database& db, const std::vector<note_id>& ids);

/// `insert_runs`, with a note for each run's owner.
void add_runs(database& db, std::vector<run>& runs);

/// What a run that is asked for may have besides its `param`.
struct run_details {
  std::string params;
  std::optional<due_time> due_at;  ///< Unset for now.
  std::string only_on;
};

/// Adds a run outside the schedule, to start now, with a note for its owner. In the caller's transaction.
run_id request_run(database& db, const job& target, run_source source, std::optional<std::string> param,
                   instant now, const run_details& details = {});

}  // namespace tickring::storage
