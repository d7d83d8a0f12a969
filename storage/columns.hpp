#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "messages/time/time.hpp"

namespace tickring::storage {

// A cell is a 64-bit integer or text. Due times are stored as seconds, instants as milliseconds.

template <class Cell>
inline constexpr bool is_optional_cell = false;
template <class Cell>
inline constexpr bool is_optional_cell<std::optional<Cell>> = true;

template <class Cell>
inline constexpr bool is_text_cell = std::is_convertible_v<Cell, std::string_view>;
template <class Cell>
inline constexpr bool is_text_cell<std::optional<Cell>> = is_text_cell<Cell>;

template <class Cell>
constexpr long long to_number(Cell value) {
  if constexpr (std::is_same_v<Cell, instant>) {
    return std::chrono::floor<duration>(value).time_since_epoch().count();
  } else if constexpr (std::is_same_v<Cell, due_time>) {
    return value.time_since_epoch().count();
  } else if constexpr (std::is_same_v<Cell, duration>) {
    return value.count();
  } else {
    return static_cast<long long>(value);
  }
}

template <class Cell>
constexpr Cell from_number(long long number) {
  if constexpr (std::is_same_v<Cell, instant>) {
    return instant{duration{number}};
  } else if constexpr (std::is_same_v<Cell, due_time>) {
    return due_time{std::chrono::seconds{number}};
  } else {
    return static_cast<Cell>(number);
  }
}

/// The cells of one column. `long long` is the type that SOCI binds without a copy.
struct column {
  bool is_text = false;
  std::vector<long long> numbers;
  std::vector<std::string> texts;
  std::vector<bool> nulls;

  std::size_t size() const {
    return nulls.size();
  }

  template <class Cell>
  void add(const Cell& value, bool is_null = false) {
    if constexpr (is_optional_cell<Cell>) {
      add(value.value_or(typename Cell::value_type{}), !value.has_value());
    } else {
      is_text = is_text_cell<Cell>;
      nulls.push_back(is_null);
      if constexpr (is_text_cell<Cell>) {
        texts.emplace_back(value);
      } else {
        numbers.push_back(to_number(value));
      }
    }
  }
};

/// Moves a cell out. NULL gives zero or empty text, unless `Cell` is an optional.
template <class Cell>
Cell take_cell(column& from, std::size_t row) {
  if (from.nulls[row]) {
    return Cell{};
  }
  if constexpr (is_optional_cell<Cell>) {
    return take_cell<typename Cell::value_type>(from, row);
  } else if constexpr (is_text_cell<Cell>) {
    return std::move(from.texts[row]);
  } else {
    return from_number<Cell>(from.numbers[row]);
  }
}

/// One parameter of a statement.
struct sql_value {
  column cell;

  template <class Cell>
  sql_value(const Cell& value) {
    cell.add(value);
  }
};

/// Rows for a batched write.
struct row_batch {
  std::vector<column> columns;

  std::size_t size() const {
    return columns.empty() ? 0 : columns.front().size();
  }

  template <class... Cell>
  void add(const Cell&... cells) {
    columns.resize(sizeof...(Cell));
    auto next = columns.begin();
    ((next++)->add(cells), ...);
  }
};

}  // namespace tickring::storage
