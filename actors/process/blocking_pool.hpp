#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace tickring {

/// Runs tasks that block, on background threads that exist only while there is work for them. Any thread may
/// call it. Nothing ever waits for those threads, since a look-up in DNS cannot be interrupted: a task must
/// own all that it uses.
class blocking_pool {
public:
  blocking_pool(const char* thread_name, std::size_t most_threads);

  /// Tasks start in order. They must not throw, and it is for the caller to bound how many wait.
  void run(std::function<void()> task);

private:
  struct shared_state;
  std::shared_ptr<shared_state> state_;
};

}  // namespace tickring
