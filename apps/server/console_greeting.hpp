#pragma once

#include <string>

#include "storage/database.hpp"

namespace tickring {

/// Says where the console is and how to log in. A terminal also gets a link that logs in once; no log does.
void show_way_to_console(const std::string& url, storage::database& db, const time_source& clock);

}  // namespace tickring
