#include "storage/scheduling/job_cache.hpp"

#include "storage/catalog/job_records.hpp"
#include "storage/slices.hpp"

namespace tickring::storage {

std::vector<job_ptr> job_cache::get(database& db, const std::vector<wanted>& jobs) {
  std::vector<job_ptr> found(jobs.size());
  std::vector<job_id> to_read;
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    auto held = known_[jobs[index].id].lock();
    if (held && held->revision == jobs[index].revision) {
      found[index] = std::move(held);
    } else {
      to_read.push_back(jobs[index].id);
    }
  }
  if (to_read.empty()) {
    return found;
  }
  boost::unordered_flat_map<job_id, job_ptr> fresh;
  for (const auto slice : slices_of(to_read)) {
    for (auto& record : load_jobs_with_ids(db, server_zone_, slice)) {
      // Not `make_shared`: a weak pointer would then keep the job's memory.
      const job_ptr loaded = std::make_unique<job>(std::move(static_cast<job&>(record)));
      known_[loaded->id] = fresh[loaded->id] = loaded;
    }
  }
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    if (!found[index]) {
      found[index] = fresh[jobs[index].id];
    }
  }
  forget_unused();
  return found;
}

void job_cache::forget_unused() {
  if (known_.size() > sweep_at_size_) {
    erase_if(known_, [](const auto& entry) { return entry.second.expired(); });
    sweep_at_size_ = known_.size() * 2 + 1000;
  }
}

}  // namespace tickring::storage
