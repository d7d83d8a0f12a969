#include "apps/server/watchers.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "actors/alerts/alert_judge.hpp"
#include "actors/alerts/channels/outbound.hpp"
#include "actors/node/status_board.hpp"
#include "actors/pause_for.hpp"
#include "actors/upkeep/otlp.hpp"
#include "apps/server/background.hpp"
#include "apps/server/courier.hpp"
#include "messages/time/time_text.hpp"
#include "storage/alerts/signals.hpp"
#include "storage/scheduling/leases.hpp"

namespace tickring::monitoring {
namespace {

using namespace std::chrono_literals;

void keep_alerts(const std::stop_token& stop, const monitoring_settings& settings, alert_judge judge,
                 operations::context call) {
  repeated_task sending("Sending alerts");
  courier sender(call, settings);
  while (!stop.stop_requested()) {
    const alert_judge::node_condition own{call.scheduler->status().phase == node_phase::scheduling,
                                          call.scheduler->board().meters().lagging_by};
    const auto round = judge.make_round(own, summarize_groups(*call.scheduler->executors()));
    sending.attempt([&] { sender.make_round(); });
    pause_for(stop, sender.is_busy() ? 50ms : round.next_round_in);
  }
  sending.attempt([&] { sender.finish(); });
}

void export_traces(const std::stop_token& stop, const monitoring_settings& settings, status_board& board) {
  constexpr std::size_t runs_a_request = 500;
  constexpr int tries_a_request = 3;
  repeated_task exporting("Exporting traces");
  http_call call{.url = settings.otlp_url};
  if (!settings.otlp_header.empty()) {
    call.headers.push_back(settings.otlp_header);
  }
  // The last round follows the stop, and must be short.
  const auto send = [&] {
    call_http(call, stop.stop_requested() ? call_limits{settings.ca_file, {}, 1s}
                                          : call_limits{settings.ca_file, stop})
        .require_success();
  };
  for (bool last_round = false; !last_round;) {
    pause_for(stop, 1s);
    last_round = stop.stop_requested();
    const auto runs = board.take_traced();
    std::span<const fire> left(runs);
    for (int tries = 0; !left.empty() && tries < (stop.stop_requested() ? 1 : tries_a_request);) {
      const auto batch = left.first(std::min(left.size(), runs_a_request));
      call.json = otlp_request(settings.tracing, batch);
      if (exporting.attempt(send)) {
        left = left.subspan(batch.size());
      } else {
        pause_for(stop, 1s * ++tries);
      }
    }
    board.measure([&left](node_meters& meters) { meters.traces_dropped += left.size(); });
  }
}

void send_heartbeats(const std::stop_token& stop, const monitoring_settings& settings,
                     const status_board& board, const time_source& clock) {
  repeated_task beating("The heartbeat");
  while (!stop.stop_requested()) {
    const auto status = board.status();
    const bool well = status.phase == node_phase::scheduling && status.trouble.empty() &&
                      clock.now().steady - board.meters().last_tick < 5s;
    const bool sent = well && beating.attempt([&] {
      call_http({settings.heartbeat_url}, {settings.ca_file, stop}).require_success();
    });
    pause_for(stop, sent ? settings.heartbeat_interval : std::min<duration>(settings.heartbeat_interval, 2s));
  }
}

}  // namespace

std::vector<std::jthread> start_watchers(const monitoring_settings& settings,
                                         const scheduler_settings& scheduling,
                                         const storage::database_opener& open_store, node& scheduler,
                                         const time_source& clock) {
  std::vector<std::jthread> threads;
  threads.emplace_back([&, db = open_store()](const std::stop_token& stop) {
    become_background_thread("alerts");
    keep_alerts(
        stop, settings, alert_judge(settings, scheduling, open_store, clock),
        {*db, clock, scheduling.zone, access::server_principal("alerts"), &scheduler, scheduling.node_name});
  });
  if (settings.tracing.exported) {
    threads.emplace_back([&](const std::stop_token& stop) {
      become_background_thread("traces");
      export_traces(stop, settings, scheduler.board());
    });
  }
  if (!settings.heartbeat_url.empty()) {
    threads.emplace_back([&](const std::stop_token& stop) {
      become_background_thread("heartbeat");
      send_heartbeats(stop, settings, scheduler.board(), clock);
    });
  }
  return threads;
}

}  // namespace tickring::monitoring
