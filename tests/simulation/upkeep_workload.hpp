#pragma once

#include <string>
#include <vector>

#include "tests/harness/testbed.hpp"
#include "tests/simulation/dice.hpp"

namespace tickring::simulation {

/// Work for the actors beside the firing path, and trouble for them. None of that excuses a late fire.
class upkeep_workload {
public:
  static upkeep_setup settings();

  upkeep_workload(harness::testbed& bed, dice& chance, std::size_t nodes);

  /// Kills or stalls one of those actors, or upsets a service that they call. Returns what it did.
  std::string cause_trouble(harness::time_span how_long);

  /// What is yet to be done, in words: an alert for each job that has failed, the members of the discovered
  /// group on each node's roster, and a heartbeat from each node after `since`.
  std::vector<std::string> work_left(steady_time since);

private:
  void change_members();

  harness::testbed& bed_;
  dice& chance_;
  std::size_t nodes_;
};

}  // namespace tickring::simulation
