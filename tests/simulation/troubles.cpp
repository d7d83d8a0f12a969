#include "tests/simulation/troubles.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "messages/time/time_text.hpp"

namespace tickring::simulation {

using namespace std::chrono_literals;
using namespace harness;

troubles::troubles(testbed& bed, dice& chance, history& past, trouble_targets targets)
    : bed_(bed), chance_(chance), past_(past), targets_(std::move(targets)) {
  pick_kinds();
}

void troubles::cause_next() {
  wait_for_a_bad_moment();
  (this->*chance_.among(kinds_))();
}

/// Most trouble comes while a second's fires are being marked and sent, between any two messages.
void troubles::wait_for_a_bad_moment() {
  bed_.run_for(chance_.up_to(1500ms));
  if (!chance_.one_in(3)) {
    bed_.run_until(round_up(bed_.now().wall + 125ms) - chance_.one_of<time_span>({125ms, 1us}));
    const auto limit = bed_.now().steady + 200ms;
    for (auto steps = chance_.below(60); steps > 0 && bed_.step(limit); --steps) {
    }
  }
}

/// Each seed has only some kinds, so that the rarer ones are not drowned by the rest.
void troubles::pick_kinds() {
  kinds_ = {&troubles::meddle};
  std::vector<kind> kinds{&troubles::meddle,         &troubles::crash_node,
                          &troubles::crash_node,     &troubles::stop_node,
                          &troubles::freeze_node,    &troubles::kill_actor,
                          &troubles::stall_actor,    &troubles::slow_store,
                          &troubles::fail_store,     &troubles::upset_executor,
                          &troubles::upset_executor, &troubles::step_clock,
                          &troubles::upset_upkeep,   &troubles::slow_down,
                          &troubles::slow_search,    &troubles::open_executor_gap,
                          &troubles::glitch_clock};
  if (past_.nodes > 1) {
    kinds.insert(kinds.end(),
                 {&troubles::cut_from_peers, &troubles::lose_a_commit_reply, &troubles::skew_clock});
  }
  // It takes up the rest of the time for trouble, so few seeds have it.
  if (chance_.one_in(4)) {
    kinds.push_back(&troubles::long_outage);
  }
  std::ranges::copy_if(kinds, std::back_inserter(kinds_), [this](kind) { return chance_.one_in(2); });
}

void troubles::note(const std::string& event) {
  past_.events.push_back(fmt::format("{} {}", format_instant(bed_.now().wall), event));
}

void troubles::disturb(time_span how_long) {
  const auto now = bed_.now().steady;
  past_.disturbances.push_back({now, now + how_long + recovery_takes});
  healed_at_ = std::max(healed_at_, now + how_long);
}

/// Picks a node to which `what` is about to happen for `how_long`.
test_node& troubles::afflict(std::string_view what, time_span how_long) {
  auto& node = bed_.node(chance_.below(past_.nodes));
  note(fmt::format("{}: {} for {} ms", node.settings.node_name, what, how_long / 1ms));
  disturb(how_long);
  return node;
}

time_span troubles::some_time() {
  return chance_.up_to(chance_.one_of<time_span>({100ms, 1s, 3s, 9s}));
}

// -- The kinds of trouble

void troubles::meddle() {
  for (auto count = 1 + chance_.below(3); count > 0; --count) {
    targets_.jobs.meddle();
  }
}

void troubles::crash_node() {
  const auto outage = chance_.one_in(10) ? chance_.up_to(20s) : some_time();
  auto& node = afflict("crash", outage);
  node.crash();
  bed_.after(outage, [&node] { node.start(); });
}

/// Every node is down, or without its store, for far longer than the least allowance.
void troubles::long_outage() {
  const auto how_long = 15s + chance_.up_to(60s);
  const bool crashes = chance_.one_in(2);
  note(fmt::format("all nodes: {} for {} ms", crashes ? "crash" : "no store", how_long / 1ms));
  disturb(how_long);
  for (std::size_t index = 0; index < past_.nodes; ++index) {
    auto& node = bed_.node(index);
    if (crashes) {
      node.crash();
      bed_.after(how_long, [&node] { node.start(); });
    } else {
      node.store.unreachable = true;
      bed_.after(how_long, [&node] { node.store.unreachable = false; });
    }
  }
  bed_.run_for(how_long);
}

void troubles::stop_node() {
  const bool halts = chance_.one_in(3);
  const auto outage = halts ? 3s : 9s;
  auto& node = afflict(halts ? "halt" : "stop", outage);
  halts ? node.halt() : node.stop();
  bed_.after(outage, [&node] {
    // As a service manager would, in case other trouble has held the stop up.
    node.crash();
    node.start();
  });
}

void troubles::freeze_node() {
  const auto how_long = some_time();
  auto& node = afflict("freeze", how_long);
  node.freeze();
  bed_.after(how_long, [&node] { node.thaw(); });
}

role troubles::some_actor() {
  using enum role;
  return chance_.one_of({store, reader, history_reader, registry, tracker, ring, schedule, fast_pool, proxy});
}

void troubles::kill_actor() {
  const auto victim = some_actor();
  afflict(fmt::format("kill {}", name_of(victim)), 0s).kill(victim);
}

void troubles::stall_actor() {
  const auto victim = some_actor();
  const auto how_long = some_time();
  afflict(fmt::format("stall {}", name_of(victim)), how_long).stall(victim, how_long);
}

void troubles::slow_store() {
  const auto how_long = some_time();
  auto& faults = afflict("slow commits", how_long + 1s).store;
  faults.commit_takes = chance_.up_to(chance_.one_of<time_span>({20ms, 700ms}));
  bed_.after(how_long, [&faults] { faults.commit_takes = {}; });
}

/// Every query, and each message to one actor, takes some time.
void troubles::slow_down() {
  const auto how_long = some_time();
  const auto victim = some_actor();
  auto& node = afflict(fmt::format("slow queries and a slow {}", name_of(victim)), how_long + 1s);
  node.handler_takes[victim] = chance_.up_to(20ms);
  node.store.query_takes = [takes = chance_.up_to(5ms)](std::string_view /*any*/) {
    return takes;
  };
  bed_.after(how_long, [&node, victim] {
    node.handler_takes.erase(victim);
    node.store.query_takes = {};
  });
}

/// It is no disturbance: the punctual job must not notice.
void troubles::slow_search() {
  const auto how_long = some_time();
  auto& node = bed_.node(chance_.below(past_.nodes));
  note(fmt::format("{}: the history's search stalls for {} ms", node.settings.node_name, how_long / 1ms));
  healed_at_ = std::max(healed_at_, bed_.now().steady + how_long);
  node.stall(role::history_reader, how_long);
}

void troubles::fail_store() {
  const auto how_long = some_time();
  const bool full = chance_.one_in(2);
  auto& faults = afflict(full ? "full disk" : "no store", how_long).store;
  auto& fault = full ? faults.disk_full : faults.unreachable;
  fault = true;
  bed_.after(how_long, [&fault] { fault = false; });
}

void troubles::lose_a_commit_reply() {
  afflict("unconfirmed commit", 0s).store.unconfirmed_commits = 1;
}

void troubles::cut_from_peers() {
  const auto how_long = some_time();
  auto& node = afflict("no peers", how_long);
  node.cut_from_peers = true;
  bed_.after(how_long, [&node] { node.cut_from_peers = false; });
}

/// Only behind: a node that is ahead does send early, until its next look at the database's clock.
void troubles::skew_clock() {
  const auto how_long = some_time();
  auto& node = afflict("a slow clock", how_long);
  node.clock_skew = -chance_.one_of<time_span>({700ms, 3s, 10min});
  const auto now = bed_.now().steady;
  past_.slow_clocks.push_back({{now, now + how_long}, -node.clock_skew});
  bed_.after(how_long, [&node] { node.clock_skew = {}; });
}

void troubles::upset_executor() {
  auto& executor = *chance_.among(targets_.executors);
  const auto how_long = some_time();
  const bool hangs = chance_.one_in(2);
  note(fmt::format("{} {} for {} ms", executor.address(), hangs ? "hangs" : "dies", how_long / 1ms));
  healed_at_ = std::max(healed_at_, bed_.now().steady + how_long);
  if (hangs) {
    return executor.hang(how_long);
  }
  executor.die();
  if (chance_.one_in(2)) {
    executor.empty_logs();
  }
  bed_.after(how_long, [&executor] { executor.restart(); });
}

/// It is no disturbance, so every fire must still be on time.
void troubles::upset_upkeep() {
  const auto how_long = some_time();
  note(targets_.upkeep.cause_trouble(how_long));
  healed_at_ = std::max(healed_at_, bed_.now().steady + how_long);
}

void troubles::open_executor_gap() {
  const auto how_long = chance_.up_to(15s);
  note(fmt::format("the patient jobs have no executor for {} ms: {}", how_long / 1ms,
                   targets_.patient_jobs.open_gap(how_long)));
  healed_at_ = std::max(healed_at_, bed_.now().steady + how_long);
}

/// The clock is far ahead for some seconds, and is then put right. No new trouble begins meanwhile.
void troubles::glitch_clock() {
  constexpr auto ahead = 30min;
  jump_clock_by(ahead);
  bed_.run_for(some_time());
  jump_clock_by(-ahead);
}

void troubles::step_clock() {
  const auto by = chance_.one_of<time_span>({300ms, 2s, 8s, 10min});
  step_clock_by(chance_.one_in(2) ? by : -by);
}

void troubles::step_clock_by(time_span by) {
  highest_lasting_time_ = std::max(highest_lasting_time_, bed_.now().wall);
  jump_clock_by(by);
  if (by >= 5s) {
    past_.lasting_jumps.push_back(past_.clock_steps.back());
  }
}

void troubles::jump_clock_by(time_span by) {
  note(fmt::format("the clock steps by {} ms", by / 1ms));
  const auto before = bed_.now();
  bed_.step_clock(by);
  past_.clock_steps.emplace_back(before, bed_.now());
  disturb(0s);
}

void troubles::heal() {
  bed_.run_for(std::max(std::chrono::ceil<time_span>(healed_at_ - bed_.now().steady), 0us));
  if (const auto behind = highest_lasting_time_ - bed_.now().wall; behind > 0s) {
    step_clock_by(behind);
  }
}

}  // namespace tickring::simulation
