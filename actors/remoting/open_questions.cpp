#include "actors/remoting/open_questions.hpp"

namespace tickring::remoting {

open_questions::~open_questions() {
  expire(steady_time::max());
}

void open_questions::add(const executor_question& question, executor_link::answer_handler on_answer,
                         steady_time now) {
  entries_.emplace(++last_ticket_, entry{question, std::move(on_answer), now + session_timeout});
}

void open_questions::send_waiting(session_id session) {
  for (auto next = entries_.upper_bound(last_sent_); next != entries_.end(); ++next) {
    auto& [ticket, waiting] = *next;
    const auto& asked = waiting.question;
    waiting.sent_in = session;
    switchboard_.send(session, wire::question{ticket, asked.kind, asked.job, asked.dispatch, asked.start_at,
                                              asked.from_line});
  }
  last_sent_ = last_ticket_;
}

void open_questions::hear(wire::answer answer) {
  if (const auto asked = entries_.extract(answer.ticket)) {
    asked.mapped().on_answer({answer.kind, std::move(answer.text), answer.next_line, answer.memory});
  }
}

void open_questions::give_up(session_id session) {
  give_up_if([session](const entry& each) { return each.sent_in == session; });
}

void open_questions::expire(steady_time now) {
  give_up_if([now](const entry& each) { return each.deadline <= now; });
}

void open_questions::give_up_if(const std::function<bool(const entry&)>& is_hopeless) {
  std::vector<wire::answer> silences;
  for (const auto& [ticket, each] : entries_) {
    if (is_hopeless(each)) {
      silences.push_back(
          {.ticket = ticket,
           .text = each.sent_in == 0 ? "it is not connected to this node" : "it did not answer",
           .next_line = each.question.from_line});
    }
  }
  for (auto& silence : silences) {
    hear(std::move(silence));
  }
}

}  // namespace tickring::remoting
