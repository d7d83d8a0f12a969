#pragma once

#include <variant>

#include "messages/dispatching.hpp"

namespace tickring {

/// Finds out what became of one dispatch, a question at a time. An executor that remembers ids is simply
/// asked. From a stock one there is only evidence: see "Doubt" in docs/guarantees.md.
class inquest {
public:
  /// It needs a run that ended on this executor before then, to learn whether the executor keeps logs.
  struct earlier_run_wanted {
    due_time before;
  };
  /// Ask the executor, ask the store, wait a while and call `resume`, or report.
  using next_move = std::variant<executor_question, earlier_run_wanted, duration, finding>;

  inquest(const inquiry& subject, bool remembers_ids) : subject_(subject), remembers_ids_(remembers_ids) {}

  /// Starts a look at the executor: the first, or the one after a wait.
  next_move resume();

  next_move hear(const executor_answer& answer);
  next_move hear_of_earlier_run(const std::optional<log_reference>& earlier);

  /// Reports that nothing could be learnt this time.
  finding give_up() const;

private:
  enum class awaiting { memory, idleness, later_log, own_log, unused_log, earlier_log };

  next_move hear_idleness(bool idle);
  next_move hear_own_log(answer_kind kind);
  next_move look_again_or(next_move conclusion);
  next_move ask_log(awaiting what, log_reference log);
  finding found(finding_kind kind) const;
  finding unclear() const;

  inquiry subject_;
  bool remembers_ids_;
  awaiting awaiting_ = awaiting::idleness;
  bool idle_ = false;
  bool later_run_started_ = false;
  bool seen_once_ = false;
};

}  // namespace tickring
