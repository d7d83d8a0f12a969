#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tickring {

/// Unset unless all of `text` is a decimal number that fits.
template <class Number = std::int64_t>
std::optional<Number> whole_number(std::string_view text) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc{} && end == text.end() ? std::optional(number) : std::nullopt;
}

}  // namespace tickring
