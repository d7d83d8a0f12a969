#include "apps/server/watchers.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "actors/alerts/condition_watch.hpp"
#include "actors/alerts/incident_steps.hpp"
#include "actors/node/status_board.hpp"
#include "actors/pause_for.hpp"
#include "actors/telemetry/otlp.hpp"
#include "apps/monitoring/outbound.hpp"
#include "apps/server/background.hpp"
#include "apps/server/courier.hpp"
#include "messages/time/time_text.hpp"
#include "storage/alerts/signals.hpp"
#include "storage/scheduling/leases.hpp"

namespace tickring::monitoring {
namespace {

using namespace std::chrono_literals;

/// A task that is done again and again, and whose failure is logged once for as long as it lasts.
class chore {
public:
  explicit chore(const char* name) : name_(name) {}

  bool attempt(const std::function<void()>& work) {
    try {
      work();
      trouble_.clear();
    } catch (const std::exception& failure) {
      if (std::exchange(trouble_, failure.what()) != failure.what()) {
        spdlog::warn("{} failed, and will be tried again: {}", name_, trouble_);
      }
    }
    return trouble_.empty();
  }

private:
  const char* name_;
  std::string trouble_;
};

class alert_keeper {
public:
  alert_keeper(const monitoring_settings& settings, operations::context call)
      : settings_(settings),
        call_(std::move(call)),
        desk_{settings.remind_every, settings.public_url, call_.zone} {}

  void run(const std::stop_token& stop) {
    chore watching("Checking the alert rules");
    chore filing("Making alerts");
    chore sending("Sending alerts");
    while (!stop.stop_requested()) {
      if (const auto began = call_.clock.now().steady; began >= next_watch_) {
        watching.attempt([this] { keep_watch(); });
        // Every other round, unless there is so much to read that it would take over a fifth of the time.
        next_watch_ = began + std::max<steady_time::duration>(900ms, 5 * (call_.clock.now().steady - began));
      }
      bool more_signals = false;
      filing.attempt([&] {
        more_signals = file_signals(call_.db, desk_, call_.now());
        post_notices(call_.db, desk_, call_.now());
      });
      sending.attempt([this] { courier_.make_round(); });
      // Fires go out on the whole second, so the rounds keep to the quarters around the half.
      const auto past_round = std::chrono::floor<duration>(call_.now().time_since_epoch() + 250ms) % 500ms;
      pause_for(stop, more_signals || courier_.is_busy() ? 50ms : 500ms - past_round);
    }
    sending.attempt([this] { courier_.finish(); });
  }

private:
  void keep_watch() {
    auto& db = call_.db;
    const auto nodes = db.is_shared() ? storage::load_nodes(db) : std::vector<node_record>();
    report_lag(nodes);
    if (call_.scheduler->status().phase != node_phase::scheduling ||
        (!nodes.empty() && nodes.front().name != call_.node_name)) {
      conditions_.reset();
      return;
    }
    if (!conditions_) {
      conditions_.emplace(call_.zone, settings_.slow_floor, call_.now());
    }
    conditions_->look(db, *call_.scheduler->executors(), call_.now());
    tidy_incidents(db, call_.now());
  }

  /// Each node speaks for its own ring, and any for those that have gone.
  void report_lag(const std::vector<node_record>& nodes) {
    const auto lag = call_.scheduler->board().meters().lagging_by;
    bool raised = false;
    std::vector<alert_signal> changes;
    for (auto& each : storage::raised_alerts(call_.db, alert_rule::ring_lag)) {
      const bool own = each.subject == call_.node_name;
      raised = raised || own;
      if (own ? !lag : std::ranges::count(nodes, each.subject, &node_record::name) == 0) {
        changes.emplace_back(std::move(each)).clears = true;
      }
    }
    if (lag && !raised) {
      changes.push_back({.rule = alert_rule::ring_lag,
                         .subject = call_.node_name,
                         .cause = fmt::format("a tick was {} late", format_duration(*lag))});
    }
    if (!changes.empty()) {
      call_.db.write_concurrently([&] { storage::signal_alerts(call_.db, changes); });
    }
  }

  const monitoring_settings& settings_;
  operations::context call_;
  desk_settings desk_;
  courier courier_{call_, settings_};
  std::optional<condition_watch> conditions_;
  steady_time next_watch_{};
};

void export_traces(const std::stop_token& stop, const monitoring_settings& settings, status_board& board) {
  constexpr std::size_t runs_a_request = 500;
  constexpr int tries_a_request = 3;
  chore exporting("Exporting traces");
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
  chore beating("The heartbeat");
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
    alert_keeper(settings, {*db, clock, scheduling.zone, access::server_principal("alerts"), &scheduler,
                            scheduling.node_name})
        .run(stop);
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
