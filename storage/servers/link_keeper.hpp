#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <thread>

namespace tickring::storage {

/// Watches one connection from a thread of its own, for two things that its blocked or busy user cannot do.
///
/// It cuts a connection that does not answer: at a limit, or as soon as the server at the address says that
/// it is not working on the request, as after a failover. And it pings during a pause in a transaction: the
/// server ends one that is idle for a second, which should befall a frozen process, but not one that is
/// working.
class link_keeper {
public:
  explicit link_keeper(std::function<void()> ping);
  ~link_keeper();

  void watch(int socket);
  void stop_watching();

  /// `is_abandoned` asks the server over another connection. It runs on a thread of its own after each second
  /// of silence, until `stop_watching`, and may outlast that.
  void on_silence(std::function<bool()> is_abandoned);
  void set_in_transaction(bool is_open);

  /// Runs an exchange with the server, which fails if it lasts longer than `limit`.
  void exchange(std::chrono::seconds limit, const std::function<void()>& talk);

  enum class cut_cause { none, timed_out, abandoned };

  /// Whether the watched connection was cut for its silence, and why.
  cut_cause why_cut() const;

private:
  using clock = std::chrono::steady_clock;

  void keep(const std::stop_token& stop);
  void watch_exchange();
  void cut(cut_cause cause = cut_cause::timed_out);

  std::function<void()> ping_;
  mutable std::mutex mutex_;
  std::condition_variable ping_ended_;
  int socket_ = -1;  ///< Our own copy, since a client library may close its one at any time.
  cut_cause why_cut_ = cut_cause::none;
  bool in_transaction_ = false;
  bool pinging_ = false;
  std::optional<clock::time_point> deadline_;  ///< Set during an exchange.
  clock::time_point exchange_began_;
  std::function<bool()> is_abandoned_;
  std::future<bool> inquiry_;
  clock::time_point inquiry_began_;
  std::jthread thread_;
};

}  // namespace tickring::storage
