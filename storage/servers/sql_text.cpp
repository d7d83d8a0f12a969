#include "storage/servers/sql_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "messages/text/text.hpp"

namespace tickring::storage {
namespace {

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

std::string storable(std::string_view text) {
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte > 0 && byte < 0x80; });
  return is_ascii ? std::string(text) : clean_text(text, text.size());
}

void sql_statement::add(const column& cells, std::size_t row) {
  sql += '?';
  values.push_back({&cells, row});
}

bool sql_statement::has_text() const {
  return std::ranges::any_of(values, &cell_ref::holds_text);
}

sql_statement sql_statement::with_numbers_written() const {
  sql_statement written;
  std::string_view rest = sql;
  for (const auto& value : values) {
    const auto mark = rest.find('?');
    written.sql += rest.substr(0, mark);
    rest.remove_prefix(mark + 1);
    if (value.holds_text()) {
      written.add(*value.cells, value.row);
    } else if (value.is_null()) {
      written.sql += "NULL";
    } else {
      const fmt::format_int digits(value.cells->numbers[value.row]);
      written.sql.append(digits.data(), digits.size());
    }
  }
  written.sql += rest;
  return written;
}

sql_statement statement_of(std::string_view sql, const database::parameters& values) {
  sql_statement statement;
  std::size_t next = 0;
  for (auto mark = sql.find('?'); mark != std::string_view::npos; mark = sql.find('?')) {
    statement.sql += sql.substr(0, mark);
    auto index = next++;
    const auto* rest = std::from_chars(sql.data() + mark + 1, sql.data() + sql.size(), index).ptr;
    statement.add(values.at(index).cell, 0);
    sql.remove_prefix(static_cast<std::size_t>(rest - sql.data()));
  }
  statement.sql += sql;
  return statement;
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

}  // namespace tickring::storage
