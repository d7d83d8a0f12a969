#include "apps/server/background.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "actors/node/status_board.hpp"
#include "actors/process/background_thread.hpp"
#include "apps/server/process.hpp"

namespace tickring {

worker_pool::worker_pool(std::size_t workers, std::size_t max_waiting,
                         const storage::database_opener& open_store, const node& scheduler)
    : scheduler_(scheduler), max_waiting_(max_waiting) {
  for (std::size_t count = 0; count < workers; ++count) {
    threads_.emplace_back([this, db = open_store()](const std::stop_token& stop) { work(stop, *db); });
  }
}

bool worker_pool::submit(task work) {
  {
    const std::lock_guard lock(mutex_);
    if (waiting_.size() >= max_waiting_) {
      return false;
    }
    waiting_.push_back(std::move(work));
  }
  wake_.notify_one();
  return true;
}

void worker_pool::work(const std::stop_token& stop, storage::database& db) {
  constexpr duration large_task_takes{50};
  become_background_thread("api");
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    if (!wake_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
      return;
    }
    auto next = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    std::this_thread::sleep_for(scheduler_.board().rest_of_burst(system_time().now().wall));
    const auto began = std::chrono::steady_clock::now();
    try {
      std::exchange(next, nullptr)(db);
    } catch (const std::exception& failure) {
      spdlog::error("A request failed: {}", failure.what());
    }
    if (std::chrono::steady_clock::now() - began > large_task_takes) {
      return_free_memory();
    }
  }
}

}  // namespace tickring
