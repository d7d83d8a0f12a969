#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "actors/executors/executor_link.hpp"

namespace tickring::builtin {

/// Offers results to the sink, a batch at a time, until they are committed.
class result_outbox {
public:
  using commit_handler = std::function<void(const std::vector<run_result>&)>;

  /// `on_committed` is called on the outbox's own thread.
  explicit result_outbox(commit_handler on_committed);
  result_outbox(const result_outbox&) = delete;
  result_outbox& operator=(const result_outbox&) = delete;
  ~result_outbox();

  /// Waits for a call to the previous sink to return.
  void set_sink(result_sink sink);

  void add(run_result result);
  void stop();

private:
  /// The sink's replies hold on to this, as they may come after the outbox is gone.
  struct shared_state {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<run_result> pending;
    bool has_sink = false;
    bool stopping = false;
  };

  void deliver();
  bool offer(const std::vector<run_result>& batch);

  commit_handler on_committed_;
  std::shared_ptr<shared_state> state_ = std::make_shared<shared_state>();
  std::mutex sink_mutex_;
  result_sink sink_;
  std::thread thread_;
};

}  // namespace tickring::builtin
