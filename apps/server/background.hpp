#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "actors/node/node.hpp"
#include "storage/database.hpp"

namespace tickring {

/// Runs tasks that may block, each with a connection to the store. Its threads give way to the scheduler's.
class worker_pool {
public:
  using task = std::function<void(storage::database&)>;

  worker_pool(std::size_t workers, std::size_t max_waiting, const storage::database_opener& open_store,
              const node& scheduler);

  /// Returns false, and drops the task, if too many are waiting. Those still waiting at the end are dropped.
  bool submit(task work);

private:
  void work(const std::stop_token& stop, storage::database& db);

  const node& scheduler_;
  std::size_t max_waiting_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<task> waiting_;
  std::vector<std::jthread> threads_;
};

}  // namespace tickring
