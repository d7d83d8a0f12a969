#include "actors/tracker/note_waits.hpp"

#include <algorithm>
#include <utility>

namespace tickring {
namespace {

constexpr std::size_t most_notes_of_a_wait_in_a_look = 1000;

}  // namespace

void note_waits::add(std::vector<std::int64_t> notes, steady_time until, outcome_handler on_outcome) {
  if (notes.empty()) {
    return on_outcome(true);
  }
  waits_.push_back({std::move(notes), until, std::move(on_outcome)});
}

std::vector<std::int64_t> note_waits::begin_look() {
  std::vector<std::int64_t> asked;
  for (auto& each : waits_) {
    each.in_look = std::min(each.notes.size(), most_notes_of_a_wait_in_a_look);
    asked.insert(asked.end(), each.notes.end() - static_cast<std::ptrdiff_t>(each.in_look), each.notes.end());
  }
  return asked;
}

bool note_waits::end_look(const std::set<std::int64_t>& still_pending) {
  bool more_to_ask = false;
  waits_.remove_if([&](wait& each) {
    auto& notes = each.notes;
    const auto first_asked = notes.end() - static_cast<std::ptrdiff_t>(std::exchange(each.in_look, 0));
    const auto end_of_pending =
        std::remove_if(first_asked, notes.end(), [&](auto note) { return !still_pending.contains(note); });
    const bool all_asked_are_gone = end_of_pending == first_asked;
    notes.erase(end_of_pending, notes.end());
    if (notes.empty()) {
      each.on_outcome(true);
    } else if (all_asked_are_gone) {
      more_to_ask = true;
    }
    return notes.empty();
  });
  return more_to_ask;
}

void note_waits::give_up_overdue(steady_time now) {
  waits_.remove_if([now](const wait& each) {
    if (now >= each.until) {
      each.on_outcome(false);
    }
    return now >= each.until;
  });
}

}  // namespace tickring
