#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace tickring {

/// An enum whose values count from 0, with a `names_of` overload that spells them in order.
template <class Enum>
concept named_enum = requires(Enum value) { names_of(value).size(); };

template <named_enum Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value).at(static_cast<std::size_t>(value));
}

template <named_enum Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
  constexpr auto names = names_of(Enum{});
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) {
      return static_cast<Enum>(index);
    }
  }
  return std::nullopt;
}

}  // namespace tickring
