#pragma once

#include <memory>

#include "actors/executors/executor_link.hpp"
#include "actors/executors/staging_area.hpp"

namespace tickring::builtin {

class builtin_executor;

/// A view of the built-in executor. It calls its handlers on the caller's thread, before it returns.
class builtin_link final : public executor_link {
public:
  builtin_link(std::shared_ptr<builtin_executor> executor, group_ptr group, delivery_handler on_delivery)
      : executor_(std::move(executor)), group_(std::move(group)), on_delivery_(std::move(on_delivery)) {}
  ~builtin_link() override;

  void configure(group_ptr group, trigger_path path) override;
  void stage(std::vector<trigger> triggers) override;
  void release(due_time second) override;
  void withdraw(std::vector<dispatch_id> ids) override;
  void ask(executor_question question, answer_handler on_answer) override;

private:
  void withdraw_if(const std::function<bool(dispatch_id)>& unwanted);
  void report(std::vector<delivery_report> reports) const;

  std::shared_ptr<builtin_executor> executor_;
  group_ptr group_;
  delivery_handler on_delivery_;
  staging_area<trigger> staged_;
};

}  // namespace tickring::builtin
