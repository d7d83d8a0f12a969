#pragma once

#include "actors/shell.hpp"
#include "actors/tracker/note_waits.hpp"

namespace tickring {

/// Has the reader look for the notes that requests wait for, and answers each request when its own have gone.
class note_watcher {
public:
  note_watcher(tracker_actor::pointer tracker, const node_context& context)
      : tracker_(tracker), context_(context) {}

  caf::result<msg::done> await(msg::await_notes request);

  /// For when this node has acted on some notes. If a look is under way, another follows it.
  void look();

  /// For `msg::look_at_notes`, which this sends to the tracker.
  void on_timer();

private:
  void end_look(bool more_to_ask);

  tracker_actor::pointer tracker_;
  const node_context& context_;
  note_waits waits_;
  bool looking_ = false;
  bool look_again_ = false;
  bool timer_set_ = false;
};

}  // namespace tickring
