#pragma once

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

namespace tickring {

/// Names the calling thread, and has it give way to the scheduler's when the processor is short. It does not
/// get the lowest priority, as it may hold the store's write lock, which a fire may need.
inline void become_background_thread(const char* name) {
  constexpr int steps_below_main_thread = 5;
  pthread_setname_np(pthread_self(), name);
  // On Linux each thread has a priority of its own.
  const int of_main_thread = getpriority(PRIO_PROCESS, static_cast<id_t>(getpid()));
  setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), of_main_thread + steps_below_main_thread);
}

}  // namespace tickring
