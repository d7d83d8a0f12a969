#include "actors/tracker/note_watcher.hpp"

namespace tickring {
namespace {

/// For the notes that another node acts on. This node's own commits are followed by a look at once.
constexpr duration between_looks_at_notes{10};

}  // namespace

caf::result<msg::done> note_watcher::await(msg::await_notes request) {
  auto reply = tracker_->make_response_promise<promise<msg::done>>();
  waits_.add(std::move(request.notes), request.until, [reply](bool acted_on) mutable {
    if (acted_on) {
      reply.deliver(msg::done{});
    } else {
      reply.deliver(failure("its notes have not been acted on"));
    }
  });
  look();
  return reply;
}

void note_watcher::look() {
  waits_.give_up_overdue(context_.clock->now().steady);
  look_again_ = looking_;
  if (waits_.empty() || std::exchange(looking_, true)) {
    return;
  }
  tracker_->request(context_.reader, caf::infinite, msg::find_pending_notes{waits_.begin_look()})
      .then([this](const msg::pending_notes& pending) { end_look(waits_.end_look(pending.ids)); },
            [this](const caf::error&) { end_look(false); });
}

void note_watcher::on_timer() {
  timer_set_ = false;
  look();
}

void note_watcher::end_look(bool more_to_ask) {
  looking_ = false;
  if (more_to_ask || look_again_) {
    look();
  } else if (!waits_.empty() && !std::exchange(timer_set_, true)) {
    tracker_->delayed_send(tracker_, between_looks_at_notes, msg::look_at_notes{});
  }
}

}  // namespace tickring
