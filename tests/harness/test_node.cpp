#include "tests/harness/test_node.hpp"

#include <caf/send.hpp>

#include "tests/harness/node_process.hpp"

namespace tickring::harness {
namespace {

scripted_executor::uplink in_process_uplink(test_node& own) {
  return {.report = [&own](const std::string& /*token*/, run_result result, const action& acknowledged) {
    own.report_results(std::nullopt, {std::move(result)}, [acknowledged](node::result_outcome outcome) {
      if (outcome == node::result_outcome::committed) {
        acknowledged();
      }
    });
  }};
}

}  // namespace

test_node::test_node(surroundings& world, scheduler_settings first_settings,
                     std::optional<upkeep_setup> first_upkeep)
    : settings(std::move(first_settings)),
      upkeep(std::move(first_upkeep)),
      world_(world),
      index_(world.nodes.size()),
      builtin_(world.time, world.executions, {.address = std::string(builtin_address)},
               in_process_uplink(*this), {.remembers_ids = true, .latency = {}, .sends_heartbeats = false}) {
  settings.node_name = settings.folder_identity = "node" + std::to_string(index_);
  world.nodes.push_back(this);
  start();
}

test_node::~test_node() = default;

void test_node::start() {
  if (!is_up()) {
    builtin_.restart();
    processes_.push_back(std::make_unique<node_process>(world_, *this, index_));
  }
}

void test_node::crash() {
  process().end();
  builtin_.die();
}

void test_node::stop() {
  if (!is_up()) {
    return;
  }
  process().ask<msg::done>(msg::drain{}, [this, stopping = &process()](const msg::done* /*reply*/) {
    world_.time.after({}, [this, stopping] {
      if (stopping == &process()) {
        crash();
      }
    });
  });
}

void test_node::halt() {
  if (is_up()) {
    stop();
    caf::anon_send(process().supervisor(), msg::halt{});
  }
}

void test_node::freeze() {
  process().host.frozen = true;
}

void test_node::thaw() {
  auto& host = process().host;
  host.frozen = false;
  for (const auto& held : std::exchange(host.on_thaw, {})) {
    held();
  }
}

void test_node::kill(role actor) {
  if (is_up()) {
    process().kill(actor);
  }
}

void test_node::stall(role actor, time_span how_long) {
  auto& until = process().stalled_until[actor];
  until = std::max(until, world_.time.now().steady + how_long);
}

bool test_node::is_up() const {
  return !processes_.empty() && !process().host.dead;
}

bool test_node::is_awake() const {
  return is_up() && !process().host.frozen;
}

node_status test_node::status() const {
  return process().board->status();
}

node_meters test_node::meters() const {
  return process().board->meters();
}

roster_ptr test_node::executors() const {
  return process().board->executors();
}

void test_node::poke() {
  if (is_up()) {
    process().ask<msg::done>(msg::poke{});
  }
}

void test_node::await_changes(stored_changes changes, std::function<void(bool)> on_done) {
  if (is_up()) {
    process().ask<msg::done>(std::move(changes), [on_done = std::move(on_done)](const msg::done* done) {
      on_done(done != nullptr);
    });
  }
}

void test_node::peer_changed(store_change about) {
  if (is_up()) {
    caf::anon_send(process().supervisor(), msg::peer_changed{about});
  }
}

void test_node::register_executor(registration heartbeat) {
  if (is_up()) {
    process().ask<msg::done>(std::move(heartbeat));
  }
}

void test_node::report_results(std::optional<std::string> token, std::vector<run_result> results,
                               std::function<void(node::result_outcome)> on_done) {
  if (!is_up()) {
    return;
  }
  process().ask<msg::results_taken>(msg::results{std::move(token), std::move(results)},
                                    [on_done = std::move(on_done)](const msg::results_taken* taken) {
                                      using enum node::result_outcome;
                                      if (taken == nullptr) {
                                        return on_done(unavailable);
                                      }
                                      on_done(taken->all_allowed ? committed : forbidden);
                                    });
}

bool test_node::deliver_one() {
  return is_awake() && process().deliver_one();
}

steady_time test_node::next_wake() const {
  return is_awake() ? process().next_wake() : steady_time::max();
}

}  // namespace tickring::harness
