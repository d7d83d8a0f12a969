#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace tickring::storage {

/// Enough rows that a statement's own cost is lost among them, and few enough to hold in memory.
inline constexpr std::size_t rows_a_slice = 2000;

template <class Items, class Item = typename Items::value_type>
std::vector<std::span<const Item>> slices_of(const Items& items, std::size_t size = rows_a_slice) {
  std::vector<std::span<const Item>> slices;
  for (std::size_t first = 0; first < items.size(); first += size) {
    slices.push_back(std::span(items).subspan(first, std::min(size, items.size() - first)));
  }
  return slices;
}

}  // namespace tickring::storage
