#pragma once

#include <vector>

#include "apps/operations/context.hpp"
#include "messages/model/roster.hpp"
#include "storage/records/notes.hpp"

namespace tickring::operations {

// For after a commit. The waits are bounded, and end in an `unavailable` refusal that says the change is
// stored.

/// Tells the scheduler to look at the store, and waits until it has acted on `notes`.
void await_notes(const context& call, const std::vector<storage::note_id>& notes);

/// Waits until the scheduler works with the groups, tokens, secrets and drains that are stored.
void await_roster(const context& call);

/// Empty until the scheduler has started.
roster_ptr current_roster(const context& call);

}  // namespace tickring::operations
