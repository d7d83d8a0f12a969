#include "messages/schedule/cron_field.hpp"

#include <fmt/format.h>

#include <charconv>

#include "messages/text/words.hpp"

namespace tickring {
namespace {

constexpr int longest_step = 1'000'000;

bool is_cron_name(std::string_view text) {
  return !text.empty() && capital_letters.find(text.front()) != std::string_view::npos;
}

struct value_range {
  int first;
  int last;
};

value_range read_range(std::string_view text, const cron_field& field, cron_dialect dialect) {
  const auto dash = text.find('-');
  const auto from = text.substr(0, dash);
  const auto to = text.substr(dash + 1);
  if (from.empty() || to.empty()) {
    throw input_error(fmt::format("the range {} needs a value on each side", in_quotes(text)));
  }
  const value_range range{cron_value(from, field), cron_value(to, field)};
  if (dialect == cron_dialect::quartz && is_cron_name(from) != is_cron_name(to)) {
    throw input_error(fmt::format("the range {} mixes a name and a number", in_quotes(text)));
  }
  if (range.last < range.first && field.cycle == 0) {
    throw input_error(fmt::format("the range {} runs backwards", in_quotes(text)));
  }
  return range;
}

}  // namespace

int cron_number(std::string_view text, int min, int max, std::string_view what) {
  if (text.empty()) {
    throw input_error(fmt::format("the {} is missing", what));
  }
  if (text.find_first_not_of(digit_chars) != std::string_view::npos) {
    throw input_error(fmt::format("the {} {} is not a number", what, in_quotes(text)));
  }
  int number = 0;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number);
  if (parsed.ec != std::errc{} || number < min || number > max) {
    throw input_error(fmt::format("the {} {} is outside {}-{}", what, in_quotes(text), min, max));
  }
  return number;
}

int cron_value(std::string_view text, const cron_field& field) {
  if (field.names.empty() || !is_cron_name(text)) {
    return cron_number(text, field.min, field.max, "value");
  }
  for (std::size_t index = 0; index < field.names.size(); ++index) {
    if (text.size() >= 3 && upper_case(field.names[index]).starts_with(text)) {
      return field.min + static_cast<int>(index);
    }
  }
  throw input_error(fmt::format("{} is not one of {} to {}", in_quotes(text), cron_names({field.min}, field),
                                cron_names({field.min + field.cycle - 1}, field)));
}

std::vector<int> cron_values(std::string_view item, const cron_field& field, cron_dialect dialect) {
  const auto slash = item.find('/');
  const bool has_step = slash != std::string_view::npos;
  const auto base = item.substr(0, slash);
  const bool is_range = base.find('-') != std::string_view::npos;

  value_range range{field.min, field.max};
  if (is_range) {
    range = read_range(base, field, dialect);
  } else if (base != "*") {
    range.first = cron_value(base, field);
    range.last = has_step ? field.max : range.first;
  }
  const int max_step = dialect == cron_dialect::quartz && !is_range ? field.max : longest_step;
  const int step = has_step ? cron_number(item.substr(slash + 1), 1, max_step, "step") : 1;

  std::vector<int> values;
  const int end = range.last < range.first ? range.last + field.cycle : range.last;
  for (int value = range.first; value <= end; value += step) {
    values.push_back(value >= field.min + field.cycle && field.cycle != 0 ? value - field.cycle : value);
  }
  return values;
}

std::string cron_names(const std::vector<int>& values, const cron_field& field) {
  std::string names;
  for (const int value : values) {
    names += names.empty() ? "" : ",";
    names += upper_case(field.names[static_cast<std::size_t>(value - field.min)].substr(0, 3));
  }
  return names;
}

}  // namespace tickring
