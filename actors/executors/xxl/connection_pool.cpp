#include "actors/executors/xxl/connection_pool.hpp"

#include <algorithm>

namespace tickring::xxl {
namespace {

/// Triggers are staged up to about this long before they are released.
constexpr std::chrono::seconds staging_lead{1};
constexpr std::chrono::seconds pause_after_failed_connect{3};
constexpr std::size_t overdue_kept_for_each_connection = 2;

}  // namespace

connection_pool::~connection_pool() {
  for (const auto& open : connections_) {
    open->close();
  }
  close_overdue_beyond(0);
}

void connection_pool::abandon() {
  close_overdue_beyond(0);
  for (const auto& unsent : std::exchange(waiting_, {})) {
    owner_.on_failure(unsent, call_failure::withdrawn, {});
  }
  idle_.clear();
  opening_ = 0;
  for (const auto& open : std::exchange(connections_, {})) {
    open->close();
    if (const auto& sent = open->in_flight()) {
      owner_.on_failure(*sent, call_failure::silent, "the link was closed before the reply came");
    }
  }
}

void connection_pool::prepare(std::size_t calls) {
  close_idle_unusable_at(std::chrono::steady_clock::now() + staging_lead);
  for (auto count = connections_.size(); count < std::min(calls, limits_.connections); ++count) {
    open_one();
  }
}

void connection_pool::submit(call what) {
  if (std::chrono::steady_clock::now() > what.send_by) {
    return owner_.on_failure(what, call_failure::expired, "its time to be sent had passed");
  }
  waiting_.push_back(std::move(what));
  pump();
}

void connection_pool::pump() {
  while (!waiting_.empty()) {
    const auto now = system_time().now();
    auto& next = waiting_.front();
    if (!owner_.may_send()) {
      owner_.on_failure(next, call_failure::withdrawn, {});
    } else if (now.steady > next.send_by) {
      owner_.on_failure(next, call_failure::stalled, "its time to be sent passed while it waited");
    } else if (idle_.empty()) {
      const bool may_grow = connections_.size() < limits_.connections &&
                            (connections_.empty() || now.steady >= no_growth_until_);
      if (!may_grow || opening_ >= waiting_.size()) {
        return;
      }
      open_one();
      continue;
    } else if (idle_.back()->usable_until() <= now.steady) {
      close_idle_unusable_at(now.steady);
      continue;
    } else {
      auto* free = idle_.back();
      idle_.pop_back();
      owner_.compose(next, free->request_bytes());
      next.sent = now;
      free->send(std::move(next));
    }
    waiting_.pop_front();
  }
}

void connection_pool::open_one() {
  const auto fresh = std::make_shared<connection>(io_, *this, limits_.body_bytes);
  connections_.push_back(fresh);
  ++opening_;
  fresh->open(*server_);
}

void connection_pool::close_idle_unusable_at(steady_time when) {
  for (auto* idle : std::vector(idle_)) {
    if (idle->usable_until() <= when) {
      idle->close();
      forget(*idle);
    }
  }
}

void connection_pool::forget(connection& closed) {
  std::erase(idle_, &closed);
  const auto is_it = [&closed](const auto& open) {
    return open.get() == &closed;
  };
  std::erase_if(connections_, is_it);
  std::erase_if(overdue_, is_it);
}

void connection_pool::close_overdue_beyond(std::size_t kept) {
  for (; overdue_.size() > kept; overdue_.pop_front()) {
    overdue_.front()->close();
  }
}

void connection_pool::on_opened(connection& opened) {
  --opening_;
  on_idle(opened);
}

void connection_pool::on_idle(connection& idle) {
  idle_.push_back(&idle);
  pump();
}

void connection_pool::on_open_failed(connection& failed, call_failure failure, const std::string& why) {
  --opening_;
  forget(failed);
  no_growth_until_ = std::chrono::steady_clock::now() + pause_after_failed_connect;
  if (failure != call_failure::refused && !connections_.empty()) {
    return;
  }
  server_->note_connect_failure();
  const auto message = "cannot connect to " + server_->address().authority + ": " + why;
  for (const auto& stranded : std::exchange(waiting_, {})) {
    owner_.on_failure(stranded, failure, message);
  }
}

void connection_pool::on_overdue(connection& overdue, const call& sent) {
  forget(overdue);
  overdue_.push_back(overdue.shared_from_this());
  close_overdue_beyond(limits_.connections * overdue_kept_for_each_connection);
  owner_.on_failure(sent, call_failure::silent, "the executor did not reply within 3 s");
  // Whatever is written to an executor that has stalled is in doubt, so the rest is kept from it.
  if (last_reply_at_ < sent.sent.steady) {
    for (const auto& unsent : std::exchange(waiting_, {})) {
      owner_.on_failure(unsent, call_failure::unreachable, "it has answered no trigger for 3 s");
    }
  }
  pump();
}

void connection_pool::on_lost(connection& lost) {
  forget(lost);
  pump();
}

}  // namespace tickring::xxl
