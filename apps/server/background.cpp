#include "apps/server/background.hpp"

#include <pthread.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <utility>

namespace tickring {

// Not the lowest priority: these threads sometimes hold the store's write lock, which a fire may need.
void become_background_thread(const char* name) {
  pthread_setname_np(pthread_self(), name);
  std::ignore = nice(5);  // On Linux this is for the calling thread alone.
}

worker_pool::worker_pool(std::size_t workers, std::size_t max_waiting,
                         const storage::database_opener& open_store)
    : max_waiting_(max_waiting) {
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
  become_background_thread("api");
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    if (!wake_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
      return;
    }
    const auto next = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    try {
      next(db);
    } catch (const std::exception& failure) {
      spdlog::error("A request failed: {}", failure.what());
    }
  }
}

std::jthread start_pruning(const storage::retention& limits, const storage::database_opener& open_store,
                           const time_source& clock) {
  return std::jthread([limits, &clock, db = open_store()](const std::stop_token& stop) {
    become_background_thread("pruning");
    storage::history_pruner pruner(limits);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    while (!stop.stop_requested()) {
      duration pause = std::chrono::seconds{30};
      try {
        pause = pruner.prune_step(*db, clock.now().wall);
      } catch (const std::exception& failure) {
        spdlog::warn("Pruning the history failed, and will be tried again: {}", failure.what());
      }
      stopped.wait_for(lock, stop, pause, [] { return false; });
    }
  });
}

}  // namespace tickring
