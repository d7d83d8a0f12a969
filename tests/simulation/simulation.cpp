#include "tests/simulation/simulation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "storage/records/run_rows.hpp"
#include "tests/simulation/delayed_workload.hpp"
#include "tests/simulation/fan_out_workload.hpp"
#include "tests/simulation/flow_workload.hpp"
#include "tests/simulation/patient_workload.hpp"
#include "tests/simulation/troubles.hpp"
#include "tests/simulation/upkeep_workload.hpp"
#include "tests/simulation/why_answers.hpp"
#include "tests/simulation/workload.hpp"

namespace tickring::simulation {
namespace {

using namespace std::chrono_literals;
using namespace harness;

constexpr auto trouble_lasts = 30s;
constexpr auto calm_lasts = 8s;
constexpr auto rest_comes_within = 5min;

class scenario {
public:
  scenario(std::uint64_t seed, std::size_t nodes, planted_fault plant)
      : seed_(seed),
        chance_(seed),
        plant_(plant),
        node_count_(nodes),
        has_flows_(seed % 4 == 0),
        has_delayed_runs_(seed % 4 == 2),
        has_fan_outs_(seed % 4 == 1),
        bed_({.settings = {.batch_size = chance_.one_of<std::size_t>({2, 5000}), .grace_period = 2s},
              .nodes = nodes,
              .shuffle_seed = seed,
              .keeps_messages = false,
              .upkeep = upkeep_workload::settings()}),
        upkeep_(bed_, chance_, nodes) {}

  history play() && {
    past_.nodes = node_count_;
    try {
      play_to_the_end();
    } catch (const not_as_expected& stuck) {
      past_.hang = stuck.what();
    }
    past_.executions.assign(bed_.executions().begin(), bed_.executions().end());
    for (auto& unfinished : past_.executions) {
      unfinished.ended = unfinished.ended.value_or(bed_.now());
    }
    past_.runs = storage::load_runs(bed_.store(), "ORDER BY id");
    ask_why(bed_, seed_, past_);
    return std::move(past_);
  }

private:
  void play_to_the_end() {
    add_executors();
    rough_network_ = !chance_.one_in(3);
    past_.disturbances.push_back({bed_.now().steady, bed_.now().steady + recovery_takes});
    bed_.run_for(chance_.up_to(1s));
    jobs_.emplace(bed_, chance_, past_, node_count_, plant_ == planted_fault::overlap_is_ignored);
    patient_jobs_.emplace(bed_, chance_, past_, plant_ == planted_fault::late_runs_are_dropped);
    if (has_flows_) {
      add_flows();
    }
    if (has_delayed_runs_) {
      add_delayed_runs();
    }
    if (has_fan_outs_) {
      add_fan_outs();
    }
    plant_fault();
    troubles_.emplace(bed_, chance_, past_, trouble_targets{*jobs_, *patient_jobs_, upkeep_, executors_});
    for (const auto end = bed_.now().steady + trouble_lasts; bed_.now().steady < end;) {
      troubles_->cause_next();
    }
    rough_network_ = false;
    troubles_->heal();
    bed_.run_for(calm_lasts);
    jobs_->pause_all();
    patient_jobs_->pause_all();
    if (fan_outs_) {
      fan_outs_->finish();
    }
    if (delayed_runs_) {
      delayed_runs_->finish();
    }
    if (flows_) {
      flows_->pause_all();
    }
    await_rest();
    if (flows_) {
      flows_->finish();
    }
    await_upkeep();
    // A late result may have come meanwhile, and brought a retry.
    await_rest();
  }

  void add_executors() {
    const auto handler = [this](const trigger& sent) {
      auto plan = jobs_->handle(sent, rough_network_ && sent.job->group != builtin_group);
      plan.result = plant_ == planted_fault::results_are_inverted ? result_fate::inverted : plan.result;
      return plan;
    };
    bed_.add_executor("calm", "http://calm/");
    for (const auto* host : {"a", "b", "c"}) {
      using enum log_habit;
      const bool is_own = chance_.one_in(4);
      const auto address = fmt::format("{}://{}", is_own ? "tickring" : "http", host);
      executor_script script{
          .remembers_ids = is_own,
          .latency = 100us + chance_.up_to(chance_.one_in(6) ? 400ms : 3ms),
          .handler = handler,
          .logs = chance_.one_in(6) ? chance_.one_of({always_has_one, never_has_one, unsupported}) : truthful,
          .enforces_timeouts = is_own || chance_.one_in(2)};
      script.network = [this, is_own](const trigger& /*any*/) {
        return pick_fate(is_own);
      };
      executors_.push_back(&bed_.add_executor("rough", address, std::move(script)));
    }
    for (std::size_t index = 0; index < node_count_; ++index) {
      bed_.node(index).builtin().script.handler = handler;
    }
  }

  void add_busy_executors(const std::string& group, std::initializer_list<const char*> addresses) {
    executor_script script;
    script.handler = [this](const trigger& sent) {
      return handling{.takes = chance_.up_to(800ms),
                      .succeeds = !chance_.one_in(8),
                      .message = has_fan_outs_ ? fan_out_workload::message_for(sent)
                                               : flow_story::result_of(sent.job->spec.name, sent.run)};
    };
    script.network = [this](const trigger& /*any*/) {
      return pick_fate(false);
    };
    for (const auto* address : addresses) {
      executors_.push_back(&bed_.add_executor(group, address, script));
    }
  }

  void add_delayed_runs() {
    add_busy_executors(delayed_workload::group, {"http://f/", "http://g/"});
    delayed_runs_.emplace(bed_, chance_, past_, plant_ == planted_fault::keyed_limit_is_ignored);
  }

  void add_fan_outs() {
    add_busy_executors(fan_out_workload::group, {"http://h/", "http://i/"});
    fan_outs_.emplace(bed_, chance_, past_, plant_ == planted_fault::item_limit_is_ignored);
  }

  void add_flows() {
    add_busy_executors(flow_workload::group, {"http://d/", "http://e/"});
    flows_.emplace(bed_, chance_, past_, plant_);
  }

  /// Nothing overtakes a trigger on its way to one of Tickring's own executors.
  trigger_fate pick_fate(bool in_order) {
    using enum trigger_fate;
    if (!rough_network_ || !chance_.one_in(10)) {
      return delivered;
    }
    if (plant_ == planted_fault::triggers_are_resent_blindly) {
      return repeated;
    }
    return chance_.one_of(
        {refused, request_cut_off, reply_cut_off, request_lost, reply_lost, in_order ? delivered : held_up});
  }

  void plant_fault() {
    auto& node = bed_.node();
    if (plant_ == planted_fault::marks_are_not_stored) {
      node.store.drops = [](const storage::table_shape& shape) {
        return shape.table == "runs" && shape.columns.back() == "address";
      };
    } else if (plant_ == planted_fault::plans_are_not_stored) {
      node.store.drops = [this](const storage::table_shape& shape) {
        return shape.table == "runs" && shape.columns.at(1) == "job_id" && chance_.one_in(20);
      };
    } else if (plant_ == planted_fault::failures_raise_no_signal) {
      node.store.drops = [](const storage::table_shape& shape) {
        return shape.table == "alert_signals";
      };
    } else if (plant_ == planted_fault::past_schedules_are_lost) {
      bed_.store().execute(
          "CREATE TRIGGER lose_schedules BEFORE INSERT ON past_schedules BEGIN SELECT RAISE(IGNORE); END");
    } else if (plant_ == planted_fault::clock_is_ahead || plant_ == planted_fault::clock_is_behind) {
      node.clock_skew = plant_ == planted_fault::clock_is_ahead ? 1ms : -100ms;
    }
  }

  void await_rest() {
    for (const auto end = bed_.now().steady + rest_comes_within; bed_.now().steady < end && !is_at_rest();) {
      bed_.run_for(1s);
    }
  }

  void await_upkeep() {
    const auto end = bed_.now().steady + rest_comes_within;
    while (!(past_.upkeep_left_undone = upkeep_.work_left(troubles_->healed_at())).empty() &&
           bed_.now().steady < end) {
      bed_.run_for(2s);
    }
  }

  bool is_at_rest() {
    return std::ranges::all_of(bed_.executions(),
                               [](const execution& seen) {
                                 return seen.ended || seen.state == execution_state::turned_away;
                               }) &&
           bed_.store().select_value<int>(
               "SELECT (SELECT COUNT(*) FROM notes) + (SELECT COUNT(*) FROM waiting_runs) + "
               "COUNT(*) FROM runs WHERE ended_at IS NULL "
               "OR (state = ? AND flow_waits IS NOT NULL)",
               {run_state::unknown}) == 0;
  }

  std::uint64_t seed_;
  dice chance_;
  planted_fault plant_;
  std::size_t node_count_;
  bool has_flows_;
  bool has_delayed_runs_;
  bool has_fan_outs_;
  history past_;
  testbed bed_;
  upkeep_workload upkeep_;
  std::optional<workload> jobs_;
  std::optional<patient_workload> patient_jobs_;
  std::optional<flow_workload> flows_;
  std::optional<delayed_workload> delayed_runs_;
  std::optional<fan_out_workload> fan_outs_;
  std::vector<scripted_executor*> executors_;
  std::optional<troubles> troubles_;
  bool rough_network_ = false;
};

}  // namespace

history simulate(std::uint64_t seed, std::size_t nodes, planted_fault plant) {
  return scenario(seed, nodes, plant).play();
}

}  // namespace tickring::simulation
