#include "storage/servers/link_keeper.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/socket.h>
#include <unistd.h>

#include <exception>
#include <utility>

namespace tickring::storage {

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
  has_cut_ = false;
}

void link_keeper::stop_watching() {
  std::unique_lock lock(mutex_);
  in_transaction_ = false;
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
  deadline_ = clock::now() + limit;
  if (!ping_ended_.wait_for(lock, limit, [this] { return !pinging_; })) {
    cut();
    ping_ended_.wait(lock, [this] { return !pinging_; });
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

bool link_keeper::has_cut() const {
  const std::scoped_lock lock(mutex_);
  return has_cut_;
}

void link_keeper::keep(const std::stop_token& stop) {
  constexpr std::chrono::milliseconds pause{200};
  pthread_setname_np(pthread_self(), "db-keeper");
  std::condition_variable_any stopped;
  std::unique_lock lock(mutex_);
  while (!stopped.wait_for(lock, stop, pause, [&stop] { return stop.stop_requested(); })) {
    if (deadline_ && clock::now() > *deadline_) {
      cut();
    } else if (!deadline_ && in_transaction_) {
      pinging_ = true;
      lock.unlock();
      ping_();
      lock.lock();
      pinging_ = false;
      ping_ended_.notify_all();
    }
  }
}

void link_keeper::cut() {
  shutdown(socket_, SHUT_RDWR);
  has_cut_ = true;
}

}  // namespace tickring::storage
