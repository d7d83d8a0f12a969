#include "apps/operations/paging.hpp"

#include <charconv>

#include "messages/input_error.hpp"

namespace tickring::operations {

std::optional<std::int64_t> page_request::after_id() const {
  if (after.empty()) {
    return std::nullopt;
  }
  std::int64_t id = 0;
  if (std::from_chars(after.data(), after.data() + after.size(), id).ec != std::errc{}) {
    throw input_error("this is not a cursor of this list", "cursor");
  }
  return id;
}

}  // namespace tickring::operations
