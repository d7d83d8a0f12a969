#include "tests/harness/timeline.hpp"

namespace tickring::harness {

void timeline::after(time_span wait, action what) {
  actions_.emplace(now_.steady + wait, std::move(what));
}

steady_time timeline::next_action_at() const {
  return actions_.empty() ? steady_time::max() : actions_.begin()->first;
}

bool timeline::run_one() {
  if (next_action_at() > now_.steady) {
    return false;
  }
  actions_.extract(actions_.begin()).mapped()();
  return true;
}

void timeline::advance_to(steady_time when) {
  const auto passed = std::chrono::ceil<time_span>(when - now_.steady);
  if (passed > time_span::zero()) {
    now_ = {now_.wall + passed, now_.steady + passed};
  }
}

}  // namespace tickring::harness
