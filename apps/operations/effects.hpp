#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "apps/http/message.hpp"
#include "apps/operations/context.hpp"
#include "messages/model/roster.hpp"
#include "storage/records/notes.hpp"

namespace tickring::operations {

// A change is answered once the scheduler has acted on it. After its commit an operation says what to wait
// for, and returns. The waiting is then the scheduler's, and holds no thread.

/// The reply is to wait until the scheduler has acted on `notes`. With none, the scheduler is only told to
/// look at the store.
void await_notes(const context& call, const std::vector<storage::note_id>& notes);

/// The reply is to wait until the scheduler works with the groups, tokens, secrets and drains that are
/// stored.
void await_roster(const context& call);

/// Gets an `unavailable` refusal, which says that the change is stored, if the wait took too long.
using effect_handler = std::function<void(const std::optional<refusal>&)>;

/// Calls `on_done` once all that `call` awaits has come about: at once, or from one of the scheduler's
/// threads.
void when_in_force(const context& call, const effect_handler& on_done);

/// Holds a reply back until all that `call` awaits by then has come about. It may outlive `call`.
http::responder holding_replies(const context& call, http::responder respond,
                                std::function<http::response(const refusal&)> reply_if_late);

/// Empty until the scheduler has started.
roster_ptr current_roster(const context& call);

}  // namespace tickring::operations
