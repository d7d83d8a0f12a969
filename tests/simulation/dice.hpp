#pragma once

#include <initializer_list>
#include <random>

#include "tests/harness/timeline.hpp"

namespace tickring::simulation {

/// Random choices that are the same for a seed with any standard library.
class dice {
public:
  explicit dice(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t count) {
    return engine_() % count;
  }

  bool one_in(std::size_t count) {
    return below(count) == 0;
  }

  harness::time_span up_to(harness::time_span longest) {
    return harness::time_span{below(static_cast<std::size_t>(longest.count()) + 1)};
  }

  template <class Item>
  Item one_of(std::initializer_list<Item> items) {
    return std::data(items)[below(items.size())];
  }

  template <class Items>
  auto& among(Items& items) {
    return items.at(below(items.size()));
  }

private:
  std::mt19937_64 engine_;
};

}  // namespace tickring::simulation
