#pragma once

#include <spdlog/spdlog.h>

#include <map>
#include <string>
#include <utility>

#include "messages/interfaces.hpp"

namespace tickring {

/// What keeps a node from scheduling. It logs each trouble when it begins and when it is over.
class trouble_list {
public:
  void take(const msg::trouble& reported) {
    const auto before = most_pressing();
    if (reported.cause.empty()) {
      causes_.erase(reported.source);
    } else {
      causes_[reported.source] = reported.cause;
    }
    const auto after = most_pressing();
    if (reported.source == trouble_source::writes) {
      writes_work_ = reported.cause.empty();
    }
    if (reported.source == trouble_source::clock) {
      // Its cause holds a figure that differs each time.
      if (before.empty() != after.empty()) {
        spdlog::warn("{}", after.empty() ? "this node's clock is right again" : after);
      }
    } else if (after.empty()) {
      if (writes_work_ && std::exchange(failure_logged_, false)) {
        spdlog::info("the store works again");
      }
    } else if (after != before) {
      spdlog::error("{}; nothing is sent until it can be recorded", after);
      failure_logged_ = true;
    }
  }

  /// Empty if there is none.
  std::string most_pressing() const {
    return causes_.empty() ? "" : causes_.begin()->second;
  }

  bool store_fails() const {
    return causes_.size() > causes_.count(trouble_source::clock);
  }

private:
  std::map<trouble_source, std::string> causes_;
  bool writes_work_ = false;  ///< A read that works does not show that.
  bool failure_logged_ = false;
};

}  // namespace tickring
