#pragma once

#include <string>
#include <vector>

#include "tests/harness/testbed.hpp"
#include "tests/simulation/dice.hpp"
#include "tests/simulation/history.hpp"

namespace tickring::simulation {

/// Random jobs, and an operator who keeps changing them and notes each change in the history.
class workload {
public:
  /// With `hides_overlap`, jobs are applied with `overlap: allow` whatever their story says.
  workload(harness::testbed& bed, dice& chance, history& past, std::size_t nodes, bool hides_overlap);

  /// Edits, pauses, resumes or deletes a job, runs one by hand, or cancels a run.
  void meddle();
  void pause_all();

  /// What a handler does with this dispatch.
  harness::handling handle(const trigger& sent, bool may_lose_result);

private:
  struct job_plan {
    std::string fixed_keys;
    rhythm kind = rhythm::none;
    std::chrono::seconds interval{};
    due_time anchor{};
    bool paused = false;
    bool deleted = false;
    harness::time_span longest_run{};
    int edits = 0;
    bool built_in = false;
    std::string node_key;
  };

  void add_job(bool hides_overlap);
  void pick_schedule(job_plan& plan);
  void apply(std::size_t index);
  void note_schedule(std::size_t index);

  harness::testbed& bed_;
  dice& chance_;
  history& past_;
  std::size_t nodes_;
  std::vector<job_plan> plans_;  ///< One for each of the history's jobs.
};

}  // namespace tickring::simulation
