#pragma once

#include <memory>

#include "actors/upkeep_setup.hpp"
#include "tests/harness/outside_world.hpp"
#include "tests/harness/scripted_link.hpp"

namespace tickring::harness {

/// One node's way to the scripted services. Its calls take virtual time, and no thread.
std::shared_ptr<outside_services> make_scripted_services(link_host& host, outside_world& world);

}  // namespace tickring::harness
