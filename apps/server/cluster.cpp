#include "apps/server/cluster.hpp"

#include <spdlog/spdlog.h>

#include "messages/text/input_error.hpp"
#include "storage/servers/servers.hpp"

namespace tickring {
namespace {

void enrol_executor(node& scheduler, const registration& heartbeat,
                    const std::function<void(std::string)>& on_done) {
  scheduler.register_executor(heartbeat, [&scheduler, heartbeat, on_done](bool in_force) {
    if (!in_force) {
      return;
    }
    const auto known = scheduler.groups();
    const auto* group = known->find(heartbeat.group);
    const bool is_fixed = group != nullptr && group->has_fixed_list();
    on_done(is_fixed ? fmt::format("the group {} has a fixed list of addresses", heartbeat.group) : "");
  });
}

}  // namespace

std::unique_ptr<remoting::node_remoting> start_remoting(const serve_settings& settings, live_network& network,
                                                        const time_source& clock) {
  if (settings.cluster_host.empty()) {
    return nullptr;
  }
  remoting::tls_settings tls{settings.cluster_certs, {{settings.cluster_host, settings.cluster_port}}};
  const bool may_have_peers = storage::is_server_url(settings.db_url);
  if (!settings.cluster_advertise.empty()) {
    tls.advertise = remoting::host_port::parse(settings.cluster_advertise);
  } else if (may_have_peers && (settings.cluster_host == "0.0.0.0" || settings.cluster_host == "::")) {
    throw input_error(
        "cluster-listen names all addresses, so set cluster-advertise to the one that others dial");
  }
  auto started = std::make_unique<remoting::node_remoting>(remoting::make_tls_carrier(tls),
                                                           settings.scheduler.node_name, clock);
  network.reach_joined_executors_through(*started);
  spdlog::info("Remoting at {}, as the node {}", started->address(), settings.scheduler.node_name);
  return started;
}

result_sink own_result_sink(node& scheduler) {
  return [&scheduler](std::vector<run_result> results, std::function<void(bool)> on_done) {
    scheduler.report_results(std::nullopt, std::move(results),
                             [on_done = std::move(on_done)](node::result_outcome outcome) {
                               on_done(outcome == node::result_outcome::committed);
                             });
  };
}

remoting::node_calls calls_to(node& scheduler) {
  return {.peer_changed = std::bind_front(&node::peer_changed, &scheduler),
          .report_results = own_result_sink(scheduler),
          .register_executor = std::bind_front(enrol_executor, std::ref(scheduler)),
          .ask_builtin = [&scheduler](const executor_question& question,
                                      executor_link::answer_handler on_answer) {
            const auto known = scheduler.executors();
            if (const auto* own = known->find(builtin_group)) {
              scheduler.ask_executor(builtin_group, own->executors.front().address, question,
                                     std::move(on_answer));
            }
          }};
}

}  // namespace tickring
