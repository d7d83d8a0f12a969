#include "actors/store/hang_watch.hpp"

#include <fmt/core.h>
#include <pthread.h>

#include <condition_variable>
#include <utility>

namespace tickring {

void hang_watch::start(std::function<void(const std::string&)> on_hang) {
  thread_ = std::jthread([this, on_hang = std::move(on_hang)](const std::stop_token& stop) {
    constexpr std::chrono::seconds longest_call{2};
    constexpr std::chrono::milliseconds pause{200};
    pthread_setname_np(pthread_self(), "store-watch");
    std::condition_variable_any stopped;
    std::unique_lock lock(mutex_);
    while (!stopped.wait_for(lock, stop, pause, [&stop] { return stop.stop_requested(); })) {
      if (call_began_ && clock::now() - *call_began_ > longest_call) {
        call_began_.reset();
        on_hang(fmt::format("the store has not answered for {} s", longest_call.count()));
      }
    }
  });
}

void hang_watch::set_start(std::optional<clock::time_point> start) {
  const std::scoped_lock lock(mutex_);
  call_began_ = start;
}

}  // namespace tickring
