#pragma once

#include <vector>

#include "messages/model/alert.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

// How anything raises and clears an alert. The alert desk makes incidents of the signals, and tells people.

/// For events. It writes in the caller's transaction, so a signal is as durable as what it is about.
void signal_alerts(database& db, const std::vector<alert_signal>& signals);

/// For those of these new records that are `missed`.
void signal_missed_runs(database& db, const std::vector<run>& runs);

/// For conditions: `present` is all that `rule` finds wrong now. Raises what is new and clears the rest, in a
/// transaction of its own, and writes nothing if nothing has changed.
void set_alerts(database& db, alert_rule rule, const std::vector<alert_signal>& present);

/// What `rule` has raised and not cleared. Only `job` and `subject` are filled in.
std::vector<alert_signal> raised_alerts(database& db, alert_rule rule);

/// The jobs that may have an incident which a success would clear, in order.
std::vector<job_id> alerting_jobs(database& db);

/// Removes the oldest signals, in the caller's transaction.
std::vector<alert_signal> take_signals(database& db, std::size_t limit);
bool has_signals(database& db);

}  // namespace tickring::storage
