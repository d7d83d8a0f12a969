#pragma once

#include <filesystem>
#include <thread>

#include "messages/time/time.hpp"
#include "storage/database.hpp"

namespace tickring {

class node;

/// Looks up the members of the groups that have `discover`, until the thread is stopped. What it finds goes
/// into the store, so every node routes by it, and it outlasts an outage of the source and a restart.
/// `scheduler` and `clock` must outlive it.
std::jthread start_discovery(node& scheduler, const storage::database_opener& open_store,
                             const time_source& clock, const std::filesystem::path& ca_file);

}  // namespace tickring
