// XXL-Job reads as much of an item as makes sense to it, and ignores the rest. This file finds that part.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "messages/schedule/cron_field.hpp"
#include "messages/text/words.hpp"

namespace tickring {
namespace {

/// An item as XXL-Job reads it. One that it refuses is left as it is, for the parser to refuse.
struct tidy_item {
  std::string text;
  bool loses_meaning = false;
};

tidy_item keep_all_but(std::string_view item, std::string_view rest) {
  return {std::string{item.substr(0, item.size() - rest.size())}, !rest.empty()};
}

/// `rest` follows `base`, and may start with a step.
tidy_item tidy_step(std::string_view base, std::string_view rest, const cron_field& field) {
  if (!rest.starts_with('/')) {
    return {std::string{base}, !rest.empty()};
  }
  rest.remove_prefix(1);
  const auto digits = take_while(rest, digit_chars);
  if (digits.empty()) {
    return {fmt::format("{}/{}", base, rest)};
  }
  const int step = cron_number(digits, 0, 1'000'000'000, "step");
  const auto first = base.substr(0, base.find('-'));
  const bool is_range = first != base;
  if (step == 0 || (is_range && field.cycle != 0 && step > field.cycle)) {
    return {std::string{first}, is_range || base == "*" || !rest.empty()};
  }
  return {fmt::format("{}/{}", base, digits), !rest.empty()};
}

tidy_item tidy_number(std::string_view item, const cron_field& field) {
  auto rest = item;
  take_while(rest, digit_chars);
  if (rest.starts_with('L') || rest.starts_with('W')) {
    return keep_all_but(item, rest.substr(1));
  }
  if (rest.starts_with('#')) {
    return {std::string{item}};
  }
  if (rest.starts_with('-')) {
    rest.remove_prefix(1);
    if (take_while(rest, digit_chars).empty()) {
      return {std::string{item}};
    }
  }
  return tidy_step(item.substr(0, item.size() - rest.size()), rest, field);
}

tidy_item tidy_name(std::string_view item, const cron_field& field) {
  const bool is_weekday = field.name == quartz_weekday_field.name;
  const char after_name = item.size() > 3 ? item[3] : ' ';
  if (is_weekday && after_name == '#') {
    return {std::string{item}};
  }
  if (is_weekday && after_name == 'L') {
    return keep_all_but(item, item.substr(4));
  }
  const auto last_name = item.substr(after_name == '-' ? 4 : 0);
  if (last_name.size() <= 3) {
    return {std::string{item}};
  }
  auto tidy = keep_all_but(item, last_name.substr(3));
  tidy.loses_meaning = std::ranges::none_of(
      field.names, [&](std::string_view name) { return upper_case(name).starts_with(last_name); });
  return tidy;
}

tidy_item tidy_one(std::string_view item, const cron_field& field) {
  if (item.starts_with('?') && item.size() == 2) {
    return {"?", item != "??"};
  }
  if (item.find_first_not_of('*') == std::string_view::npos) {
    return {"*"};
  }
  if (item.starts_with('*') || item.starts_with('/')) {
    return tidy_step("*", item.substr(item.starts_with('*') ? 1 : 0), field);
  }
  if (item.find_first_of(digit_chars) == 0) {
    return tidy_number(item, field);
  }
  if (!field.names.empty() && item.find_first_of(capital_letters) == 0) {
    return tidy_name(item, field);
  }
  return {std::string{item}};
}

std::string with_usual_punctuation(std::string_view item) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> slips{{{"，", ","},
                                                                                 {"、", ","},
                                                                                 {"；", ","},
                                                                                 {";", ","},
                                                                                 {"~", "-"},
                                                                                 {"～", "-"},
                                                                                 {"–", "-"},
                                                                                 {"－", "-"},
                                                                                 {"／", "/"},
                                                                                 {"\\", "/"}}};
  std::string text{item};
  for (const auto& [slip, usual] : slips) {
    replace_all(text, slip, usual);
  }
  if (text.starts_with('*') && text.find_first_of(digit_chars) == 1) {
    text.insert(1, "/");
  }
  return text;
}

/// Cuts each name to three letters, and spells out a step after a name.
std::string with_short_names(std::string_view item, const cron_field& field) {
  if (item.find('/') != std::string_view::npos) {
    return cron_names(cron_values(item, field, cron_dialect::quartz), field);
  }
  auto rest = item;
  const auto first = cron_names({cron_value(take_while(rest, capital_letters), field)}, field);
  if (rest.starts_with('-')) {
    return first + "-" + cron_names({cron_value(rest.substr(1), field)}, field);
  }
  return first + std::string{rest};
}

/// What the author probably meant by an item, if there is a spelling that is read whole.
std::optional<std::string> likely_spelling(std::string_view item, const cron_field& field) {
  const auto repaired = with_usual_punctuation(item);
  std::vector<std::string> parts;
  try {
    for (const auto part : pieces_of(repaired, ",")) {
      const bool is_named = !field.names.empty() && part.find_first_of(capital_letters) == 0;
      parts.push_back(is_named ? with_short_names(part, field) : std::string{part});
      for (const auto piece : pieces_of(parts.back(), ",")) {
        if (tidy_one(piece, field).loses_meaning) {
          return std::nullopt;
        }
      }
    }
  } catch (const input_error&) {
    return std::nullopt;
  }
  return fmt::to_string(fmt::join(parts, ","));
}

}  // namespace

std::string tidy_cron_field(std::string_view text, const cron_field& field, cron_reading reading) {
  std::string tidied;
  for (const auto item : pieces_of(text, ",")) {
    const auto tidy = tidy_one(item, field);
    if (tidy.loses_meaning && reading == cron_reading::strict) {
      throw input_error(fmt::format("XXL-Job would read {} as just {}; did you mean {}?", in_quotes(item),
                                    in_quotes(tidy.text),
                                    in_quotes(likely_spelling(item, field).value_or(tidy.text))));
    }
    tidied += tidied.empty() ? "" : ",";
    tidied += tidy.text;
  }
  return tidied;
}

}  // namespace tickring
