#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <string>
#include <vector>

#include "messages/model/job.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

/// Finds jobs without reading and parsing those that the actors still hold. It keeps none alive itself.
class job_cache {
public:
  struct wanted {
    job_id id = 0;
    std::int64_t revision = 0;  ///< 0 reads the job afresh.
  };

  explicit job_cache(std::string server_zone) : server_zone_(std::move(server_zone)) {}

  /// One for each of `jobs`, in order; null if it does not exist.
  std::vector<job_ptr> get(database& db, const std::vector<wanted>& jobs);

private:
  void forget_unused();

  std::string server_zone_;
  boost::unordered_flat_map<job_id, std::weak_ptr<const job>> known_;
  std::size_t sweep_at_size_ = 0;
};

}  // namespace tickring::storage
