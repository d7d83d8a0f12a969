#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "messages/text/input_error.hpp"
#include "messages/text/text.hpp"

namespace tickring::testing {

inline void expect(bool holds, std::string_view property) {
  if (!holds) {
    throw std::logic_error("it is not true that " + std::string{property});
  }
}

inline bool is_clean_text(std::string_view text) {
  return clean_text(text, std::string::npos) == text;
}

/// What `read` returns, or nothing if it refuses its input in words that are fit to show.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const input_error& error) {
    const std::string_view cause = error.what();
    expect(!cause.empty() && cause.size() < 4000, "a refusal has a short cause");
    expect(is_clean_text(cause) && is_clean_text(error.field()), "a refusal is valid text");
    return std::nullopt;
  }
}

}  // namespace tickring::testing
