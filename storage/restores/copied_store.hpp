#pragma once

#include <optional>
#include <string>

#include "storage/database.hpp"

namespace tickring::storage {

// A store that `store copy` has copied would fire the same jobs as its copy. `move_on` takes the mark away.

void mark_as_copied(database& db, const std::string& destination);

/// Where the store was last copied to, if it has the mark.
std::optional<std::string> copied_to(database& db);

}  // namespace tickring::storage
