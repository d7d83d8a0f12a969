#pragma once

#include <map>
#include <vector>

#include "messages/model/alert.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

// How anything raises and clears an alert. The alert judge makes incidents of the signals.

/// It writes in the caller's transaction, so a signal is as durable as what it is about.
void signal_alerts(database& db, const std::vector<alert_signal>& signals);

/// For those of these new records that are `missed`.
void signal_missed_runs(database& db, const std::vector<run>& runs);

/// What a rule about a lasting condition has raised and not cleared, by rule. Only the rule, the job and the
/// subject of each are filled in. The rules that follow from how runs end are left out.
using raised_conditions = std::map<alert_rule, std::vector<alert_signal>>;
raised_conditions load_raised_conditions(database& db);

/// The jobs that may have an incident which a success would clear, in order.
std::vector<job_id> alerting_jobs(database& db);

/// Removes the oldest signals, in the caller's transaction.
std::vector<alert_signal> take_signals(database& db, std::size_t limit);

}  // namespace tickring::storage
