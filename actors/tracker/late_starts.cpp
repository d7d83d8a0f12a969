#include "actors/tracker/late_starts.hpp"

#include <algorithm>

namespace tickring {
namespace {

/// Turns that nobody was there to take, as during a stall, are saved up only so far.
constexpr duration longest_saved_up{100};

}  // namespace

void late_starts::add(due_time due_at, run_id run, steady_time now) {
  if (line_.empty()) {
    last_turn_ = now;
  }
  line_.emplace(due_at, run);
}

std::vector<run_id> late_starts::take_turns(steady_time now) {
  std::vector<run_id> turns;
  last_turn_ = std::max(last_turn_, now - longest_saved_up);
  for (; !line_.empty() && last_turn_ + between_starts <= now; last_turn_ += between_starts) {
    turns.push_back(line_.extract(line_.begin()).value().second);
  }
  return turns;
}

}  // namespace tickring
