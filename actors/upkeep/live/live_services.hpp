#pragma once

#include <memory>

#include "actors/upkeep_setup.hpp"

namespace tickring {

/// The real channels, name servers, collector and heartbeat receiver, called on pools of threads.
std::shared_ptr<outside_services> make_live_services(const monitoring_settings& settings);

}  // namespace tickring
