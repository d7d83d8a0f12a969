#pragma once

#include <pthread.h>

#include <csignal>
#include <functional>
#include <thread>

namespace tickring {

/// Starts a named thread that takes no signals: stop requests go to the thread that waits for them, and a
/// broken pipe is only an error code.
inline std::thread quiet_thread(const char* name, std::function<void()> work) {
  return std::thread([name, work = std::move(work)] {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    pthread_setname_np(pthread_self(), name);
    work();
  });
}

}  // namespace tickring
