#pragma once

#include <memory>

#include "actors/executors/live_network.hpp"
#include "actors/node/node.hpp"
#include "actors/remoting/node_remoting.hpp"
#include "apps/server/settings.hpp"

namespace tickring {

/// Listens for the cluster's members. Null if the settings ask for no remoting. Throws `input_error`.
std::unique_ptr<remoting::node_remoting> start_remoting(const serve_settings& settings, live_network& network,
                                                        const time_source& clock);

/// For results from our own executors, which need no token.
result_sink own_result_sink(node& scheduler);

remoting::node_calls calls_to(node& scheduler);

}  // namespace tickring
