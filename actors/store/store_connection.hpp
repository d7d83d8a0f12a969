#pragma once

#include <pthread.h>

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "actors/shell.hpp"

namespace tickring {

/// An actor's own connection to the store. It tells the node when that fails, and when it works again.
class store_connection {
public:
  store_connection(context_ptr context, const char* thread_name)
      : context_(std::move(context)), thread_name_(thread_name) {}

  /// It is opened at the first use, so that a failure to open it is an error like any other.
  storage::database& db() {
    if (!db_) {
      if (context_->detach_store) {
        pthread_setname_np(pthread_self(), thread_name_);
      }
      db_ = context_->open_store();
    }
    return *db_;
  }

  /// Each source has its own trouble, because a full disk still reads. Any thread may call it.
  void report(trouble_source source, const std::string& cause) {
    const std::scoped_lock lock(troubles_mutex_);
    if (const auto [known, is_first] = troubles_.try_emplace(source); is_first || known->second != cause) {
      known->second = cause;
      caf::anon_send(context_->node, msg::trouble{source, cause});
    }
  }

  caf::error report_failure(trouble_source source, const storage::store_error& error) {
    const auto cause = fmt::format("the store failed: {}", error.what());
    report(source, cause);
    return failure(cause);
  }

private:
  context_ptr context_;
  const char* thread_name_;
  std::unique_ptr<storage::database> db_;
  std::mutex troubles_mutex_;
  std::map<trouble_source, std::string> troubles_;
};

}  // namespace tickring
