#include "storage/records/minute_memo.hpp"

namespace tickring::storage {

bool minute_memo::add(job_id job, std::int64_t minute) {
  // The window reaches into at most a few minutes. Older ones will hardly be asked about again.
  if (!jobs_by_minute_.contains(minute) && jobs_by_minute_.size() > 2) {
    jobs_by_minute_.erase(jobs_by_minute_.begin());
  }
  auto& jobs = jobs_by_minute_[minute];
  const auto index = static_cast<std::size_t>(job);
  if (jobs.size() <= index) {
    jobs.resize(index * 2 + 1);
  }
  const bool is_new = !jobs[index];
  jobs[index] = true;
  return is_new;
}

}  // namespace tickring::storage
