#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "apps/operations/context.hpp"

namespace tickring::operations {

/// Bounds how many of one costly thing the process does at once. Any thread may call it.
class concurrency_limit {
public:
  explicit constexpr concurrency_limit(int count) : free_(count) {}

  /// The permit is held until the last copy of the result is gone. If none is free it refuses with `busy`
  /// rather than wait, since waiting would hold a worker.
  std::shared_ptr<void> take(const std::string& busy) {
    const bool taken = free_.fetch_sub(1) > 0;
    std::shared_ptr<void> permit(nullptr, [this](void* /*nothing*/) { ++free_; });
    if (!taken) {
      throw refusal(refusal_kind::throttled, busy);
    }
    return permit;
  }

private:
  std::atomic<int> free_;
};

}  // namespace tickring::operations
