#pragma once

#include <string>

#include "tests/harness/testbed.hpp"
#include "tests/simulation/dice.hpp"
#include "tests/simulation/history.hpp"

namespace tickring::simulation {

/// Jobs that may be late by far longer than any trouble lasts, on an executor that comes and goes.
class patient_workload {
public:
  /// With `hides_impatience`, the scheduler is told to drop what the checker expects to run.
  patient_workload(harness::testbed& bed, dice& chance, history& past, bool hides_impatience);

  /// Leaves their group with no executor for a while. Returns how.
  std::string open_gap(harness::time_span how_long);

  void pause_all();

private:
  void add_job(const std::string& name, const std::string& keys, const schedule_period& schedule);

  harness::testbed& bed_;
  dice& chance_;
  history& past_;
  harness::scripted_executor& executor_;
  bool has_gap_ = false;
};

}  // namespace tickring::simulation
