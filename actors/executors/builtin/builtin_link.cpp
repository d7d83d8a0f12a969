#include "actors/executors/builtin/builtin_link.hpp"

#include <algorithm>
#include <unordered_set>

#include "actors/executors/builtin/builtin_executor.hpp"

namespace tickring::builtin {

builtin_link::~builtin_link() {
  withdraw_if([](dispatch_id /*any*/) { return true; });
}

void builtin_link::configure(group_ptr group, trigger_path /*path*/) {
  group_ = std::move(group);
}

void builtin_link::stage(std::vector<trigger> triggers) {
  std::vector<delivery_report> overflow;
  for (auto& next : triggers) {
    if (staged_.size() < max_waiting_triggers) {
      const auto start_at = next.start_at;
      staged_.add(start_at, std::move(next));
    } else {
      overflow.push_back({.id = next.id,
                          .status = delivery_status::unreachable,
                          .message = "too many runs are waiting for the built-in executor"});
    }
  }
  report(std::move(overflow));
}

void builtin_link::release(due_time second) {
  std::vector<delivery_report> reports;
  std::vector<trigger> punctual;
  staged_.release(second, [&](trigger&& due) {
    if (std::chrono::steady_clock::now() > due.send_by) {
      reports.push_back(
          {.id = due.id, .status = delivery_status::expired, .message = "its time to start passed"});
    } else {
      punctual.push_back(std::move(due));
    }
  });
  std::ranges::move(executor_->submit(std::move(punctual), group_), std::back_inserter(reports));
  report(std::move(reports));
}

void builtin_link::withdraw(std::vector<dispatch_id> ids) {
  const std::unordered_set<dispatch_id> wanted(ids.begin(), ids.end());
  withdraw_if([&wanted](dispatch_id id) { return wanted.contains(id); });
}

void builtin_link::withdraw_if(const std::function<bool(dispatch_id)>& unwanted) {
  std::vector<delivery_report> reports;
  staged_.remove_if([&](const trigger& unsent) {
    if (!unwanted(unsent.id)) {
      return false;
    }
    reports.push_back({.id = unsent.id, .status = delivery_status::withdrawn});
    return true;
  });
  report(std::move(reports));
}

void builtin_link::ask(executor_question question, answer_handler on_answer) {
  on_answer(executor_->answer(question));
}

void builtin_link::report(std::vector<delivery_report> reports) const {
  if (!reports.empty()) {
    on_delivery_(std::move(reports));
  }
}

}  // namespace tickring::builtin
