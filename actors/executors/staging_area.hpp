#pragma once

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "messages/time/time.hpp"

namespace tickring {

/// The most triggers that one executor may have waiting.
inline constexpr std::size_t max_waiting_triggers = 200'000;

/// Holds triggers, in the order they came, until their second is released.
template <class Item>
class staging_area {
public:
  void add(due_time start_at, Item item) {
    by_second_[start_at].push_back(std::move(item));
    ++size_;
  }

  /// Hands `take` each item whose second is not after `second`.
  template <class Take>
  void release(due_time second, const Take& take) {
    while (!by_second_.empty() && by_second_.begin()->first <= second) {
      auto due = by_second_.extract(by_second_.begin());
      size_ -= due.mapped().size();
      for (auto& item : due.mapped()) {
        take(std::move(item));
      }
    }
  }

  template <class Predicate>
  void remove_if(const Predicate& unwanted) {
    for (auto& [second, items] : by_second_) {
      size_ -= std::erase_if(items, unwanted);
    }
  }

  std::size_t size() const {
    return size_;
  }

private:
  std::map<due_time, std::vector<Item>> by_second_;
  std::size_t size_ = 0;
};

}  // namespace tickring
