#pragma once

#include "messages/flows/flow_runs.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

flow_runs load_flow_runs(database& db, const jobs_by_due& wanted);

}  // namespace tickring::storage
