#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "actors/remoting/open_questions.hpp"

namespace tickring::remoting {

/// A node's side of one remote executor: its sessions, and the triggers and questions on their way to it.
/// Calls must not overlap.
class executor_channel {
public:
  /// Stands for one link, and takes its reports.
  using sender = const delivery_handler*;

  executor_channel(switchboard& connections, const time_source& clock);

  /// False if another process is connected under this executor's address.
  bool attach(session_id session, std::uint64_t process);
  void detach(session_id session);
  void hear(const wire::receipt& receipt);
  void hear(wire::answer answer);
  void tick();

  // As in `executor_link`.
  void stage(sender from, const group_ptr& group, std::vector<trigger> triggers);
  void release(sender from, due_time second);
  void withdraw(sender from, const std::vector<dispatch_id>& ids);
  void ask(const executor_question& question, executor_link::answer_handler on_answer);

  /// Reports on all of the link's triggers now.
  void forget(sender from);

private:
  enum class batch_step { staged, due, released };

  struct batch {
    sender from = nullptr;
    group_ptr group;
    due_time second{};
    std::vector<trigger> triggers;
    std::vector<dispatch_id> dropped;
    batch_step at = batch_step::staged;
    session_id staged_in = 0;
    moment released_at{};
  };

  struct connection {
    session_id session = 0;
    std::unordered_map<job_id, std::int64_t> revisions_sent;
  };

  void send_stage(std::uint64_t number, batch& each);
  void send_release(std::uint64_t number, batch& each);
  void send_what_waits();
  static void drop_if(batch& each, const std::function<bool(const trigger&)>& unwanted,
                      delivery_status status, const std::string& message = {});
  std::vector<delivery_report> reports_on(const batch& each, delivery_status status,
                                          const std::string& message = {}) const;
  void give_up_on_receipt(batch& each) const;
  void remove_empty_batches();

  switchboard& switchboard_;
  const time_source& clock_;
  open_questions questions_;
  std::vector<connection> connections_;  ///< The last is used. An executor may reach a node by two addresses.
  std::uint64_t process_ = 0;
  /// Until then it may be about to dial, so what is due waits for it.
  steady_time expected_until_;
  std::map<std::uint64_t, batch> batches_;
  std::uint64_t last_batch_ = 0;
};

}  // namespace tickring::remoting
