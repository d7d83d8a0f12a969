#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tickring::operations {

struct page_request {
  std::size_t limit = 100;  ///< At least 1.
  std::string after;        ///< Empty, or the `next` of the page before.

  /// One more than a page, which tells whether another follows.
  std::size_t rows_to_read() const {
    return limit + 1;
  }

  /// For lists that go by id. Throws `input_error`.
  std::optional<std::int64_t> after_id() const;
};

template <class Item>
struct page {
  std::vector<Item> items;
  std::optional<std::string> next;  ///< Unset on the last page.
};

/// The first page of `items`, which all come after the cursor already.
template <class Item, class KeyOf>
page<Item> cut_page(std::vector<Item> items, const page_request& request, const KeyOf& key_of) {
  if (items.size() <= request.limit) {
    return {std::move(items), std::nullopt};
  }
  items.resize(request.limit);
  std::string next = key_of(items.back());
  return {std::move(items), std::move(next)};
}

}  // namespace tickring::operations
