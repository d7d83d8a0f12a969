#pragma once

#include <utility>
#include <vector>

#include "actors/executors/executor_link.hpp"

namespace tickring {

/// Stands for an executor that this node has no way to, so that its runs say why they went nowhere.
class dead_link final : public executor_link {
public:
  dead_link(executor_answer excuse, delivery_handler on_delivery)
      : excuse_(std::move(excuse)), on_delivery_(std::move(on_delivery)) {}

  void stage(std::vector<trigger> triggers) override {
    std::vector<delivery_report> reports;
    reports.reserve(triggers.size());
    for (const auto& next : triggers) {
      reports.push_back({.id = next.id, .status = delivery_status::unreachable, .message = excuse_.text});
    }
    on_delivery_(std::move(reports));
  }

  void ask(executor_question question, answer_handler on_answer) override {
    on_answer({.kind = excuse_.kind, .text = excuse_.text, .next_line = question.from_line});
  }

  void configure(group_ptr /*group*/, trigger_path /*path*/) override {}
  void release(due_time /*second*/) override {}
  void withdraw(std::vector<dispatch_id> /*ids*/) override {}

private:
  executor_answer excuse_;
  delivery_handler on_delivery_;
};

}  // namespace tickring
