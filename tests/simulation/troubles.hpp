#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/simulation/patient_workload.hpp"
#include "tests/simulation/upkeep_workload.hpp"
#include "tests/simulation/workload.hpp"

namespace tickring::simulation {

/// A lease to run out, and a doubt to be settled.
inline constexpr std::chrono::seconds recovery_takes{5};

/// What can be upset, besides the testbed's nodes and clock.
struct trouble_targets {
  workload& jobs;
  patient_workload& patient_jobs;
  upkeep_workload& upkeep;
  std::vector<harness::scripted_executor*> executors;
};

/// The faults of one seed. Each is noted in the history, with the time for which it excuses a late fire.
class troubles {
public:
  troubles(harness::testbed& bed, dice& chance, history& past, trouble_targets targets);

  /// Lets time pass until a bad moment, and causes one fault.
  void cause_next();

  /// Lets time pass until every fault is over, and the clock is no longer behind what it has shown.
  void heal();

  steady_time healed_at() const {
    return healed_at_;
  }

private:
  using kind = void (troubles::*)();

  void wait_for_a_bad_moment();
  void pick_kinds();
  void note(const std::string& event);
  void disturb(harness::time_span how_long);
  harness::test_node& afflict(std::string_view what, harness::time_span how_long);
  harness::time_span some_time();

  // The kinds of trouble.
  void meddle();
  void crash_node();
  void long_outage();
  void stop_node();
  void freeze_node();
  harness::role some_actor();
  void kill_actor();
  void stall_actor();
  void slow_store();
  void slow_down();
  void slow_search();
  void fail_store();
  void lose_a_commit_reply();
  void cut_from_peers();
  void skew_clock();
  void upset_executor();
  void upset_upkeep();
  void open_executor_gap();
  void glitch_clock();
  void step_clock();
  void step_clock_by(harness::time_span by);
  void jump_clock_by(harness::time_span by);

  harness::testbed& bed_;
  dice& chance_;
  history& past_;
  trouble_targets targets_;
  std::vector<kind> kinds_;
  steady_time healed_at_{};
  instant highest_lasting_time_{};
};

}  // namespace tickring::simulation
