#include "storage/servers/sql_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <compare>
#include <numeric>

#include "messages/text/text.hpp"

namespace tickring::storage {
namespace {

std::strong_ordering compare_cells(const column& cells, std::size_t left, std::size_t right) {
  if (cells.nulls[left] || cells.nulls[right]) {
    return cells.nulls[right] <=> cells.nulls[left];
  }
  return cells.is_text ? cells.texts[left] <=> cells.texts[right]
                       : cells.numbers[left] <=> cells.numbers[right];
}

std::string with_numbered_parameters(std::string_view sql) {
  std::string numbered;
  int count = 0;
  for (const char character : sql) {
    numbered += character;
    if (character == '?') {
      numbered += std::to_string(count++);
    }
  }
  return numbered;
}

/// `a, b` against `x, y` with `<=` gives `(a < x OR (a = x AND b <= y))`.
std::string spelt_out(std::string_view left, std::string_view comparison, std::string_view right) {
  const auto left_comma = left.find(',');
  const auto right_comma = right.find(',');
  if (left_comma == std::string_view::npos) {
    return fmt::format("{} {} {}", left, comparison, right);
  }
  return fmt::format("({0} {1} {2} OR ({0} = {2} AND {3}))", left.substr(0, left_comma), comparison.front(),
                     right.substr(0, right_comma),
                     spelt_out(left.substr(left_comma + 1), comparison, right.substr(right_comma + 1)));
}

}  // namespace

bool row_chunk::is_constant(std::size_t column_index) const {
  const auto& cells = batch.columns[column_index];
  return std::ranges::all_of(
      rows, [&](std::size_t row) { return std::is_eq(compare_cells(cells, rows.front(), row)); });
}

std::string storable(std::string_view text) {
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte > 0 && byte < 0x80; });
  return is_ascii ? std::string(text) : clean_text(text, text.size());
}

void append_literal(std::string& sql, const column& cells, std::size_t row, backslash style) {
  if (cells.nulls[row]) {
    sql += "NULL";
    return;
  }
  if (!cells.is_text) {
    const fmt::format_int digits(cells.numbers[row]);
    sql.append(digits.data(), digits.size());
    return;
  }
  sql += '\'';
  for (const char character : storable(cells.texts[row])) {
    if (character == '\'' || (character == '\\' && style == backslash::escapes)) {
      sql += character;
    }
    sql += character;
  }
  sql += '\'';
}

std::string with_values(std::string_view sql, const database::parameters& values, backslash style) {
  std::string filled;
  std::size_t next = 0;
  for (auto mark = sql.find('?'); mark != std::string_view::npos; mark = sql.find('?')) {
    filled += sql.substr(0, mark);
    auto index = next++;
    const auto* rest = std::from_chars(sql.data() + mark + 1, sql.data() + sql.size(), index).ptr;
    append_literal(filled, values.at(index).cell, 0, style);
    sql.remove_prefix(static_cast<std::size_t>(rest - sql.data()));
  }
  return filled += sql;
}

std::string expand_row_comparisons(std::string_view sql) {
  auto text = with_numbered_parameters(sql);
  for (const std::string comparison : {"<", "<=", ">", ">="}) {
    const auto middle = fmt::format(") {} (", comparison);
    for (auto at = text.find(middle); at != std::string::npos; at = text.find(middle, at + 1)) {
      const auto start = text.rfind('(', at);
      const auto right_start = at + middle.size();
      const auto end = text.find(')', right_start);
      const auto left = text.substr(start + 1, at - start - 1);
      const auto right = text.substr(right_start, end - right_start);
      const auto commas = std::ranges::count(left, ',');
      const bool is_call = start > 0 && text[start - 1] != ' ' && text[start - 1] != '(';
      if (commas > 0 && commas == std::ranges::count(right, ',') && !is_call &&
          (left + right).find_first_of("()") == std::string::npos) {
        text.replace(start, end - start + 1, spelt_out(left, comparison, right));
      }
    }
  }
  return text;
}

std::vector<std::size_t> last_row_for_each_key(const row_batch& rows, std::size_t key_count) {
  const auto keys = std::span(rows.columns).first(key_count);
  const auto is_before = [keys](std::size_t left, std::size_t right) {
    for (const auto& cells : keys) {
      if (const auto order = compare_cells(cells, left, right); std::is_neq(order)) {
        return std::is_lt(order);
      }
    }
    return false;
  };
  std::vector<std::size_t> order(rows.size());
  std::iota(order.rbegin(), order.rend(), 0);
  std::ranges::stable_sort(order, is_before);
  const auto repeats = std::ranges::unique(order, std::not_fn(is_before));
  order.erase(repeats.begin(), repeats.end());
  return order;
}

std::vector<row_chunk> chunks_of(const row_batch& batch, std::span<const std::size_t> rows,
                                 std::size_t max_rows) {
  constexpr std::size_t max_text_bytes = 1'000'000;
  std::vector<row_chunk> chunks;
  while (!rows.empty()) {
    std::size_t count = 0;
    for (std::size_t bytes = 0; count < std::min(rows.size(), max_rows) && bytes < max_text_bytes; ++count) {
      for (const auto& cells : batch.columns) {
        bytes += cells.is_text ? cells.texts[rows[count]].size() : 0;
      }
    }
    chunks.push_back({batch, rows.first(count)});
    rows = rows.subspan(count);
  }
  return chunks;
}

}  // namespace tickring::storage
