#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

#include "actors/node/node.hpp"
#include "actors/telemetry/meters.hpp"
#include "messages/work.hpp"

namespace tickring {

/// Where the actors post what the rest of the program may want to know, so that a probe or a token check
/// never waits on a mailbox.
class status_board {
public:
  node_status status() const;
  roster_ptr executors() const;

  void update(const std::function<void(node_status&)>& change);
  void post(roster_ptr executors);

  /// Many triggers are to go out at `second`, and need about this long.
  void post_burst(due_time second, std::chrono::microseconds takes);
  /// Work that can wait should wait this long, so as not to take a core from them. Zero outside a burst.
  std::chrono::microseconds rest_of_burst(instant now) const;

  node_meters meters() const;
  void measure(const std::function<void(node_meters&)>& change);

  /// Ended runs whose spans are to be exported. Those that find no room are counted and dropped.
  void post_traced(std::vector<fire> runs);
  std::vector<fire> take_traced();

  /// Blocks until the node is in `phase` or a later one.
  void wait_for(node_phase phase) const;

private:
  mutable std::mutex mutex_;
  mutable std::condition_variable phase_changed_;
  node_status status_;
  node_meters meters_;
  instant burst_from_{};
  instant burst_until_{};
  std::vector<fire> traced_;
  roster_ptr executors_ = std::make_shared<const roster>();
};

}  // namespace tickring
