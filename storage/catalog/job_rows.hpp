#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "storage/catalog/job_records.hpp"

namespace tickring::storage {

/// For the operations of this folder. `clauses` is what follows `FROM jobs`; `cursors` is joined already.
/// Deleted jobs have no `live_name`.
std::vector<job_record> load_jobs(database& db, const std::string& server_zone, std::string_view clauses,
                                  const database::parameters& values = {});

}  // namespace tickring::storage
