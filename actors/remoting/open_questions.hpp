#pragma once

#include <map>

#include "actors/executors/executor_link.hpp"
#include "actors/remoting/switchboard.hpp"

namespace tickring::remoting {

/// The questions to one member. Each is answered once: by the member, or else as `silent`.
class open_questions {
public:
  explicit open_questions(switchboard& connections) : switchboard_(connections) {}
  open_questions(const open_questions&) = delete;
  open_questions& operator=(const open_questions&) = delete;
  ~open_questions();

  /// It waits for `send_waiting`.
  void add(const executor_question& question, executor_link::answer_handler on_answer, steady_time now);
  void send_waiting(session_id session);
  void hear(wire::answer answer);

  /// Gives up on those sent in a session that has ended or, with 0, on those that wait for one.
  void give_up(session_id session);
  void expire(steady_time now);

private:
  struct entry {
    executor_question question;
    executor_link::answer_handler on_answer;
    steady_time deadline;
    session_id sent_in = 0;
  };

  void give_up_if(const std::function<bool(const entry&)>& is_hopeless);

  switchboard& switchboard_;
  std::map<std::uint64_t, entry> entries_;
  std::uint64_t last_ticket_ = 0;
  std::uint64_t last_sent_ = 0;
};

}  // namespace tickring::remoting
