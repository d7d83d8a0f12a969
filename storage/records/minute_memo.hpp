#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "messages/model/job.hpp"

namespace tickring::storage {

/// The rows of `job_minutes` that were written lately, so that a frequent job writes one a minute.
class minute_memo {
public:
  /// Returns whether it is new.
  bool add(job_id job, std::int64_t minute);

private:
  std::map<std::int64_t, std::vector<bool>> jobs_by_minute_;
};

}  // namespace tickring::storage
