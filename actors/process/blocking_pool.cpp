#include "actors/process/blocking_pool.hpp"

#include <deque>
#include <mutex>
#include <utility>

#include "actors/process/background_thread.hpp"
#include "actors/process/quiet_thread.hpp"

namespace tickring {

struct blocking_pool::shared_state {
  shared_state(const char* name, std::size_t limit) : thread_name(name), most_threads(limit) {}

  void work_until_idle() {
    become_background_thread(thread_name);
    std::unique_lock lock(mutex);
    while (!waiting.empty()) {
      auto task = std::move(waiting.front());
      waiting.pop_front();
      lock.unlock();
      std::exchange(task, nullptr)();
      lock.lock();
    }
    --threads;
  }

  const char* thread_name;
  std::size_t most_threads;
  std::mutex mutex;
  std::deque<std::function<void()>> waiting;
  std::size_t threads = 0;
};

blocking_pool::blocking_pool(const char* thread_name, std::size_t most_threads)
    : state_(std::make_shared<shared_state>(thread_name, most_threads)) {}

void blocking_pool::run(std::function<void()> task) {
  const std::scoped_lock lock(state_->mutex);
  if (state_->threads < state_->most_threads) {
    quiet_thread(state_->thread_name, [state = state_] { state->work_until_idle(); }).detach();
    ++state_->threads;
  }
  state_->waiting.push_back(std::move(task));
}

}  // namespace tickring
