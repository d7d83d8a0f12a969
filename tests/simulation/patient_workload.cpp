#include "tests/simulation/patient_workload.hpp"

#include <fmt/core.h>

#include "messages/time/time_text.hpp"

namespace tickring::simulation {
namespace {

using namespace std::chrono_literals;

constexpr auto patient_group = "patient";
constexpr auto patient_address = "http://patient/";

}  // namespace

patient_workload::patient_workload(harness::testbed& bed, dice& chance, history& past, bool hides_impatience)
    : bed_(bed), chance_(chance), past_(past), executor_(bed.add_executor(patient_group, patient_address)) {
  const auto now = bed_.now();
  add_job("frequent",
          fmt::format("every: 9s, misfire_threshold: {}",
                      hides_impatience ? "1s" : format_duration(patient_jobs_wait)),
          {rhythm::every, 9s, second_of(now.wall), now});
  // It has the automatic allowance, and is due once while there is trouble.
  const auto second = 2 + chance_.below(28);
  add_job("daily", fmt::format("cron: '{} 0 0 * * ?'", second),
          {rhythm::every, 24h, harness::at(static_cast<std::int64_t>(second)) - 24h, now});
}

void patient_workload::add_job(const std::string& name, const std::string& keys,
                               const schedule_period& schedule) {
  bed_.apply(fmt::format("jobs: [{{name: {}, group: {}, handler: h, overlap: allow, {}}}]", name,
                         patient_group, keys));
  past_.jobs.push_back({.name = name, .id = bed_.job(name).id, .patient = true, .schedules = {schedule}});
}

std::string patient_workload::open_gap(harness::time_span how_long) {
  if (std::exchange(has_gap_, true)) {
    return "it is away already";
  }
  const bool dies = chance_.one_in(2);
  if (dies) {
    executor_.die();
  } else {
    bed_.set_drained(patient_group, patient_address, true);
  }
  bed_.after(how_long, [this, dies] {
    has_gap_ = false;
    if (dies) {
      executor_.restart();
    } else {
      bed_.set_drained(patient_group, patient_address, false);
    }
  });
  return dies ? "it dies" : "it is drained";
}

void patient_workload::pause_all() {
  for (auto& story : past_.jobs) {
    if (story.patient) {
      bed_.pause(story.name);
      story.schedules.push_back({.set_at = bed_.now()});
    }
  }
}

}  // namespace tickring::simulation
