#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "actors/telemetry/meters.hpp"
#include "actors/tracker/breaker_panel.hpp"
#include "actors/tracker/overlap.hpp"
#include "actors/tracker/pool_selector.hpp"
#include "actors/tracker/run_alarms.hpp"
#include "actors/tracker/run_table.hpp"
#include "messages/dispatching.hpp"
#include "messages/model/roster.hpp"
#include "messages/model/settings.hpp"

namespace tickring {

/// A line for the log.
struct ended_run {
  job_ptr job;
  run record;
};

using traits_finder = std::function<executor_traits(const executor_key&)>;

/// What the ledger wants others to do.
struct ledger_orders {
  std::vector<ring_timer> starts;
  std::vector<ring_timer> reviews;
  std::vector<route_request> fast_routes;
  std::vector<route_request> slow_routes;
  by_executor<dispatch_id> withdrawals;
  by_executor<inquiry> inquiries;
  by_executor<kill_order> kills;
  std::vector<ended_run> ended;  ///< At most a few each second.
  std::size_t ended_unlisted = 0;
};

/// The life of every open run, from its plan to its last result. It is the only writer of those runs: the
/// store follows it by one group commit. For each event, call `set_time`, then the event, then `take_orders`.
class run_ledger {
public:
  run_ledger(scheduler_settings settings, traits_finder traits_of)
      : settings_(std::move(settings)), traits_of_(std::move(traits_of)) {}

  void set_time(moment now) {
    now_ = now;
  }

  ledger_orders take_orders();

  // -- What there is to do (ledger_intake.cpp)

  void resume(inheritance left);
  void track(fire added);
  /// For a run that the planner has just made.
  void track_planned(fire added);
  /// The planner has recorded due times of these jobs as missed.
  void note_missed(const std::vector<job_id>& jobs);
  /// All but the results, which are taken like any others and then crossed off with `note_done`.
  void hear(news changes);
  void note_done(std::int64_t note);

  // -- Partitions (ledger_partitions.cpp)

  const std::set<partition_id>& held() const {
    return held_;
  }

  bool holds(const job& target) const;
  /// Replaces the list of partitions that are to go.
  void give_up(const std::vector<partition_id>& partitions);
  bool is_handing_over() const;
  /// The next commit releases them. It walks all open runs.
  void hand_over_what_is_quiet();

  // -- Starting runs (ledger_starts.cpp)

  void starts_due(const std::vector<ring_timer>& timers);
  /// Returns how many marks that adds to the next commit.
  std::size_t ask_marks(const std::vector<route_decision>& decisions);
  /// The triggers that these committed marks cover.
  std::vector<executor_batch<trigger>> clear(std::span<const mark> marks, steady_time lease_until);

  // -- What came of them (ledger_outcomes.cpp)

  struct results_outcome {
    bool all_allowed = true;
    std::vector<run_result> unmatched;  ///< For dispatches that are not open. They may be `unknown`.
  };

  void delivered(const std::vector<delivery_report>& reports);
  /// With a token, only results for the groups that accept it count.
  results_outcome take_results(std::vector<run_result> results, const std::optional<std::string>& token,
                               const roster& executors);

  // -- Runs that send no word (ledger_watch.cpp)

  void tick(const std::vector<ring_timer>& reviews, std::chrono::seconds stepped_back);
  void found(const std::vector<finding>& findings);
  void killed(const kill_report& report);

  // -- Committing and stopping (run_ledger.cpp)

  bool has_changes() const;
  /// Someone is waiting for the next commit.
  bool has_urgent_changes() const;
  /// While `results_flow`, runs that have only just been accepted or queued are left for a later commit.
  group_commit take_changes(bool results_flow);
  void committed(const group_commit& batch);

  /// Lets nothing more through, and takes back what has not been written.
  void stop_sending();
  bool has_fires_to_come() const;
  bool is_sending() const;
  bool has_builtin_runs() const;

  std::size_t size() const {
    return table_.size();
  }

  /// Adds what it has counted since the last call.
  void report(node_meters& meters);
  /// The sampled runs that have ended since the last call.
  std::vector<fire> take_traced();

private:
  void adopt(std::vector<fire> runs);
  void restore_progress(const dispatch_ref& each);
  void revise_job(const news::job_revised& revised);
  void cancel(const news::cancel_asked& asked);
  bool withdraw_if_off_schedule(open_run& entry);
  std::optional<std::string> why_unwanted(const dispatch_ref& each) const;

  std::vector<run_id> forget(const job_filter& matches);
  bool is_for_another_node(const job& target) const;
  bool is_bound_elsewhere(const job& target) const;

  void await_start(const dispatch_ref& each);
  void admit(open_run& entry);
  bool still_wanted(open_run& entry);
  void apply_misfire_policy(const dispatch_ref& each);
  void keep_waiting(open_run& entry, const overlap_verdict& verdict);
  void replace_others(open_run& entry);
  void end_waiting(open_run& entry, run_state state, const std::string& reason);
  void route(const dispatch_ref& each);
  void add_mark(const dispatch_ref& each, const std::string& address);
  void take_back(const dispatch_ref& each);
  void try_again_at(const dispatch_ref& each, due_time second);
  steady_time send_deadline(const dispatch_ref& each) const;

  void delivered(const dispatch_ref& each, const delivery_report& report);
  void take_result(const dispatch_ref& each, run_result result);
  void end(const dispatch_ref& each, run_state state, std::string reason);
  void follow_up(const dispatch_ref& ended);
  void add_attempt(const dispatch_ref& ended, duration delay, std::string reason);
  void close(open_run& entry);
  void observe_end(const open_run& entry);
  void watch_for_duplicates(const dispatch_ref& each, const run_result& result);

  // ledger_slots.cpp
  /// Whether its group's limit lets it start. If not, it has asked for a slot and is to wait.
  bool has_slot(open_run& entry, due_time start_at);
  void queue_for_slot(open_run& entry);
  void claim_slot(open_run& entry, slot_state state);
  void give_up_slot(open_run& entry);
  void give_up_slot_if_idle(open_run& entry);
  void count_if_under_way(open_run& entry);
  void review_slot(open_run& entry);
  void take_slot(const news::slot_granted& granted);

  // ledger_flows.cpp
  void tell_flow_of_end(const open_run& entry);
  void give_result_for_children(const open_run& entry, run_result& result) const;

  void begin_watch(const dispatch_ref& each);
  void begin_doubt(const dispatch_ref& each);
  void review(open_run& entry);
  void review_at(open_run& entry, due_time second);
  void hurry(open_run& blocker);
  void inquire(const dispatch_ref& each, duration wait_first);
  void found(const dispatch_ref& each, const finding& outcome);
  void heard_nothing(const dispatch_ref& each, bool will_never_tell);
  void still_there(const dispatch_ref& each);
  void end_as_unknown(const dispatch_ref& each, std::string reason, duration resend_after);
  void show_unknown(const dispatch_ref& each, std::string reason);
  void stop(const dispatch_ref& each, stop_cause cause, std::string reason);
  void kill(const dispatch_ref& each);
  void end_as_stopped(const dispatch_ref& each);
  void follow_clock_back(std::chrono::seconds by);
  std::optional<steady_time> timeout_of(const dispatch_ref& each) const;

  void settle_lane(job_lane& lane);
  executor_traits traits_of(const dispatch& part) const {
    return traits_of_({part.group, part.address});
  }
  bool runs_in_process(const dispatch& part) const {
    return part.state == run_state::running && traits_of(part).in_process;
  }
  bool runs_in_this_process(const job_lane& lane) const;

  scheduler_settings settings_;
  traits_finder traits_of_;
  moment now_{};
  // These outlive the table, whose runs count in them.
  std::int64_t fast_pool_depth_ = 0;
  std::int64_t slow_pool_depth_ = 0;
  run_table table_;
  run_alarms alarms_;
  run_counts counts_;
  std::vector<fire> traced_;
  std::uint64_t traces_dropped_ = 0;
  breaker_panel breakers_;
  pool_selector pools_;
  ledger_orders orders_;
  group_commit pending_;
  std::set<partition_id> held_;
  std::map<partition_id, steady_time> leaving_;  ///< With when each was asked to.
  std::set<job_id> moving_;
  std::uint64_t last_ticket_ = 0;
  std::int64_t last_slot_ticket_ = 0;
  /// Accepted since the last tick. Most end before it, and so never need a timer.
  std::vector<run_id> newly_running_;
  std::size_t listed_this_second_ = 0;
  std::size_t unlisted_this_second_ = 0;
  std::size_t hurried_this_second_ = 0;
  bool sending_stopped_ = false;
};

}  // namespace tickring
