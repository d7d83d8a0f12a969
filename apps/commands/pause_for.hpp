#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace tickring {

/// Sleeps between two rounds of a thread's work. Returns false, and at once, if the thread is to stop.
inline bool pause_for(const std::stop_token& stop, std::chrono::milliseconds time) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  return !std::condition_variable_any().wait_for(lock, stop, time, [&stop] { return stop.stop_requested(); });
}

}  // namespace tickring
