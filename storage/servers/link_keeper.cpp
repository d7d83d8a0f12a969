#include "storage/servers/link_keeper.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <pthread.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <exception>
#include <utility>

namespace tickring::storage {
namespace {

constexpr std::chrono::milliseconds between_looks{200};
constexpr std::chrono::seconds silence_before_inquiry{1};

/// A long request or reply that is still travelling is no silence. A Unix socket has none either.
bool has_heard_nothing_lately(int socket) {
  tcp_info info{};
  socklen_t size = sizeof info;
  return getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 &&
         std::chrono::milliseconds{std::min(info.tcpi_last_ack_recv, info.tcpi_last_data_recv)} >=
             silence_before_inquiry;
}

}  // namespace

link_keeper::link_keeper(std::function<void()> ping)
    : ping_(std::move(ping)), thread_([this](const std::stop_token& stop) { keep(stop); }) {}

link_keeper::~link_keeper() {
  stop_watching();
}

void link_keeper::watch(int socket) {
  const std::scoped_lock lock(mutex_);
  // A job's process that inherited the socket would keep a dead node's transaction open.
  fcntl(socket, F_SETFD, FD_CLOEXEC);
  socket_ = fcntl(socket, F_DUPFD_CLOEXEC, 0);
  why_cut_ = cut_cause::none;
}

void link_keeper::on_silence(std::function<bool()> is_abandoned) {
  const std::scoped_lock lock(mutex_);
  is_abandoned_ = std::move(is_abandoned);
}

void link_keeper::stop_watching() {
  std::unique_lock lock(mutex_);
  in_transaction_ = false;
  is_abandoned_ = nullptr;
  if (pinging_) {
    cut();
    ping_ended_.wait(lock, [this] { return !pinging_; });
  }
  if (socket_ >= 0) {
    close(std::exchange(socket_, -1));
  }
}

void link_keeper::set_in_transaction(bool is_open) {
  const std::scoped_lock lock(mutex_);
  in_transaction_ = is_open;
}

void link_keeper::exchange(std::chrono::seconds limit, const std::function<void()>& talk) {
  std::unique_lock lock(mutex_);
  exchange_began_ = clock::now();
  deadline_ = exchange_began_ + limit;
  // The keeper's thread is blocked in a ping that meets silence, so this one watches in its place.
  while (!ping_ended_.wait_for(lock, between_looks, [this] { return !pinging_; })) {
    watch_exchange();
  }
  lock.unlock();
  std::exception_ptr failure;
  try {
    talk();
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  deadline_.reset();
  if (failure) {
    std::rethrow_exception(failure);
  }
}

link_keeper::cut_cause link_keeper::why_cut() const {
  const std::scoped_lock lock(mutex_);
  return why_cut_;
}

void link_keeper::keep(const std::stop_token& stop) {
  pthread_setname_np(pthread_self(), "db-keeper");
  std::condition_variable_any stopped;
  std::unique_lock lock(mutex_);
  while (!stopped.wait_for(lock, stop, between_looks, [&stop] { return stop.stop_requested(); })) {
    if (deadline_) {
      watch_exchange();
    } else if (in_transaction_) {
      pinging_ = true;
      lock.unlock();
      ping_();
      lock.lock();
      pinging_ = false;
      ping_ended_.notify_all();
    }
  }
}

void link_keeper::watch_exchange() {
  const auto now = clock::now();
  if (now > deadline_) {
    return cut();
  }
  const bool is_silent = now - exchange_began_ >= silence_before_inquiry && has_heard_nothing_lately(socket_);
  if (inquiry_.valid()) {
    if (inquiry_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
      return;
    }
    // The answer may be about an earlier exchange.
    if (inquiry_.get() && inquiry_began_ > exchange_began_ && is_silent) {
      return cut(cut_cause::abandoned);
    }
  }
  if (is_silent && is_abandoned_ && now - inquiry_began_ >= silence_before_inquiry) {
    inquiry_began_ = now;
    inquiry_ = std::async(std::launch::async, is_abandoned_);
  }
}

void link_keeper::cut(cut_cause cause) {
  shutdown(socket_, SHUT_RDWR);
  why_cut_ = cause;
}

}  // namespace tickring::storage
