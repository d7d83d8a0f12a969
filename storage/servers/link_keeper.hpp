#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace tickring::storage {

/// Watches one connection from a thread of its own, for two things that its blocked or busy user cannot do.
///
/// It cuts a connection that does not answer. And it pings during a pause in a transaction: the server ends
/// one that is idle for a second, which should befall a frozen process, but not one that is working.
class link_keeper {
public:
  explicit link_keeper(std::function<void()> ping);
  ~link_keeper();

  void watch(int socket);
  void stop_watching();
  void set_in_transaction(bool is_open);

  /// Runs an exchange with the server, which fails if it lasts longer than `limit`.
  void exchange(std::chrono::seconds limit, const std::function<void()>& talk);

  /// Whether the watched connection was cut for its silence.
  bool has_cut() const;

private:
  using clock = std::chrono::steady_clock;

  void keep(const std::stop_token& stop);
  void cut();

  std::function<void()> ping_;
  mutable std::mutex mutex_;
  std::condition_variable ping_ended_;
  int socket_ = -1;  ///< Our own copy, since a client library may close its one at any time.
  bool has_cut_ = false;
  bool in_transaction_ = false;
  bool pinging_ = false;
  std::optional<clock::time_point> deadline_;  ///< Set during an exchange.
  std::jthread thread_;
};

}  // namespace tickring::storage
