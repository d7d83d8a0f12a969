#pragma once

#include <memory>
#include <mutex>
#include <stop_token>
#include <utility>

#include "actors/process/background_thread.hpp"
#include "actors/shell.hpp"
#include "actors/upkeep_context.hpp"

namespace tickring {

/// An actor from `spawn_blocking` calls this in `make_behavior`, which is the first thing to run on its
/// thread.
inline void set_up_own_thread(const upkeep_context& context, const char* name) {
  if (context.detach_store) {
    become_background_thread(name);
  }
}

/// An actor's calls that block. Each runs on a pool, and its outcome comes back as a message. When the actor
/// ends, the calls are told to stop and their outcomes are dropped.
template <class Handle>
class blocking_calls {
public:
  blocking_calls(Handle owner, std::shared_ptr<outside_services> outside) : outside_(std::move(outside)) {
    address_->owner = std::move(owner);
  }

  blocking_calls(const blocking_calls&) = delete;
  blocking_calls& operator=(const blocking_calls&) = delete;

  ~blocking_calls() {
    stop_.request_stop();
    const std::scoped_lock lock(address_->mutex);
    address_->owner = nullptr;
  }

  /// Runs `call(outside, stop, outcome)`, and sends the owner `outcome`, with any exception as its `failure`.
  template <class Outcome, class Call>
  void start(call_pool pool, Outcome outcome, Call call) {
    outside_->start(pool, [outside = outside_, stop = stop_.get_token(), address = address_,
                           outcome = std::move(outcome), call = std::move(call)]() mutable {
      if (!stop.stop_requested()) {
        outcome.failure = failure_of([&] { call(*outside, stop, outcome); });
      }
      return [address, outcome = std::move(outcome)] {
        const std::scoped_lock lock(address->mutex);
        if (address->owner) {
          caf::anon_send(address->owner, outcome);
        }
      };
    });
  }

private:
  struct return_address {
    std::mutex mutex;
    Handle owner;
  };

  std::shared_ptr<outside_services> outside_;
  std::shared_ptr<return_address> address_ = std::make_shared<return_address>();
  std::stop_source stop_;
};

}  // namespace tickring
