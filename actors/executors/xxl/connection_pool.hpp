#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "actors/executors/xxl/connection.hpp"

namespace tickring::xxl {

struct pool_limits {
  std::size_t connections = 1;
  std::size_t body_bytes = 0;
};

/// A queue of calls to one peer, and the connections that work it off. Used on the I/O thread only.
class connection_pool {
public:
  connection_pool(asio::io_context& io, caller& owner, std::shared_ptr<peer> server, pool_limits limits)
      : io_(io), owner_(owner), server_(std::move(server)), limits_(limits) {}
  connection_pool(const connection_pool&) = delete;
  connection_pool& operator=(const connection_pool&) = delete;
  ~connection_pool();

  /// Has connections open for this many calls that are about to come.
  void prepare(std::size_t calls);

  void submit(call what);

  /// Puts a call that was just answered at the head of the queue, for the connection that is coming free.
  void resubmit(call what) {
    waiting_.push_front(std::move(what));
  }

  /// Ends every call at once, and closes the connections.
  void abandon();

  /// The calls that have not been written.
  std::deque<call>& waiting() {
    return waiting_;
  }

  const peer& server() const {
    return *server_;
  }

  // For its connections.

  caller& owner() {
    return owner_;
  }
  void on_opened(connection& opened);
  void on_reply(steady_time at) {
    last_reply_at_ = at;
  }
  void on_idle(connection& idle);
  void on_open_failed(connection& failed, call_failure failure, const std::string& why);
  /// `sent` has had no reply in time. The connection stays open, and is no longer one of the pool's.
  void on_overdue(connection& overdue, const call& sent);
  void on_lost(connection& lost);

private:
  void pump();
  void open_one();
  void close_idle_unusable_at(steady_time when);
  void close_overdue_beyond(std::size_t kept);
  void forget(connection& closed);

  asio::io_context& io_;
  caller& owner_;
  std::shared_ptr<peer> server_;
  pool_limits limits_;
  std::deque<call> waiting_;
  std::vector<std::shared_ptr<connection>> connections_;
  std::vector<connection*> idle_;                    ///< The last was used last.
  std::deque<std::shared_ptr<connection>> overdue_;  ///< The oldest first.
  steady_time last_reply_at_{};
  std::size_t opening_ = 0;
  /// After a failed connect, the pool makes do with the connections that it has until then.
  steady_time no_growth_until_{};
};

}  // namespace tickring::xxl
