#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <set>
#include <vector>

#include "messages/time/time.hpp"

namespace tickring {

/// The requests that wait for their notes to be acted on. A note may be any node's, so only the store can
/// say that it has gone. One look at the store serves all who wait.
class note_waits {
public:
  using outcome_handler = std::function<void(bool acted_on)>;

  void add(std::vector<std::int64_t> notes, steady_time until, outcome_handler on_outcome);

  bool empty() const {
    return waits_.empty();
  }

  /// The notes to ask the store about. Of a long wait it takes only some, and the rest when those have gone.
  std::vector<std::int64_t> begin_look();

  /// Takes the store's answer. Returns whether a further look could settle more at once.
  bool end_look(const std::set<std::int64_t>& still_pending);

  void give_up_overdue(steady_time now);

private:
  struct wait {
    std::vector<std::int64_t> notes;
    steady_time until{};
    outcome_handler on_outcome;
    std::size_t in_look = 0;  ///< How many of the last notes the look under way asks about.
  };

  std::list<wait> waits_;
};

}  // namespace tickring
