#include "apps/operations/paging.hpp"

#include "messages/text/input_error.hpp"
#include "messages/text/whole_number.hpp"

namespace tickring::operations {

std::optional<std::int64_t> page_request::after_id() const {
  if (after.empty()) {
    return std::nullopt;
  }
  const auto id = whole_number(after);
  if (!id) {
    throw input_error("this is not a cursor of this list", "cursor");
  }
  return id;
}

}  // namespace tickring::operations
