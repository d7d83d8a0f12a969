#include "messages/wire/xxl/lenient_json.hpp"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <charconv>

#include "messages/document/text_file.hpp"

namespace tickring::xxl {
namespace {

constexpr std::size_t max_json_depth = 64;
constexpr std::size_t escape_length = 6;

/// Whether `text` starts with a `\uXXXX` escape in the block of 1,024 surrogates that begins at `first`.
bool starts_with_surrogate(std::string_view text, unsigned first) {
  unsigned unit = 0;
  if (text.size() >= escape_length && text.starts_with("\\u")) {
    std::from_chars(&text[2], &text[2] + 4, unit, 16);
  }
  return unit >= first && unit < first + 0x400;
}

/// Takes the string at the front of `text`, and returns it in a form that a strict parser accepts.
std::string take_mended_string(std::string_view& text) {
  std::string mended = "\"";
  text.remove_prefix(1);
  while (!text.empty() && text.front() != '"') {
    const bool high = starts_with_surrogate(text, 0xD800);
    std::size_t taken = 1;
    if (high && starts_with_surrogate(text.substr(escape_length), 0xDC00)) {
      taken = 2 * escape_length;
      mended += text.substr(0, taken);
    } else if (high || starts_with_surrogate(text, 0xDC00)) {
      taken = escape_length;
      mended += "\\ufffd";
    } else if (text.front() == '\\' && text.size() > 1) {
      taken = 2;
      mended += text.substr(0, taken);
    } else if (const auto byte = static_cast<unsigned char>(text.front()); byte < ' ') {
      mended += fmt::format("\\u{:04x}", byte);
    } else {
      mended += text.front();
    }
    text.remove_prefix(taken);
  }
  if (!text.empty()) {
    text.remove_prefix(1);
    mended += '"';
  }
  return mended;
}

/// Takes a string, a number that JSON lacks, or else one character.
std::string take_mended_token(std::string_view& text) {
  if (text.front() == '"') {
    return take_mended_string(text);
  }
  for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
    if (text.starts_with(word)) {
      text.remove_prefix(word.size());
      return fmt::format("\"{}\"", word);
    }
  }
  std::string character(1, text.front());
  text.remove_prefix(1);
  return character;
}

std::string mend_json(std::string_view text) {
  std::string mended;
  std::size_t depth = 0;
  while (!text.empty()) {
    const auto token = take_mended_token(text);
    if (depth > 0 && (token == "]" || token == "}")) {
      --depth;
    }
    // The deepest containers that the parser allows are left empty.
    if (depth < max_json_depth) {
      mended += token;
    }
    if (token == "[" || token == "{") {
      ++depth;
    }
  }
  return mended;
}

/// A value takes dozens of times the two bytes that it can be written in.
bool has_too_many_values(std::string_view text) {
  if (text.size() <= max_json_values) {
    return false;
  }
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size() && values <= max_json_values; ++at) {
    if (in_string && text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      in_string = !in_string;
    } else if (!in_string && (text[at] == ',' || text[at] == '[' || text[at] == '{')) {
      ++values;
    }
  }
  return values > max_json_values;
}

}  // namespace

boost::json::value parse_leniently(std::string_view text, const boost::json::storage_ptr& storage) {
  text = without_byte_order_mark(text);
  if (has_too_many_values(text)) {
    return nullptr;
  }
  boost::json::parse_options options;
  options.max_depth = max_json_depth;
  options.allow_invalid_utf8 = true;
  boost::json::error_code error;
  auto parsed = boost::json::parse(text, error, storage, options);
  if (!error) {
    return parsed;
  }
  return boost::json::parse(mend_json(text), error, storage, options);
}

const boost::json::value& member(const boost::json::value& parent, std::string_view key) {
  static const boost::json::value absent;
  const auto* found = parent.is_object() ? parent.get_object().if_contains(key) : nullptr;
  return found != nullptr ? *found : absent;
}

std::optional<std::int64_t> integer_of(const boost::json::value& value) {
  if (const auto* text = value.if_string()) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text->begin(), text->end(), number);
    return error == std::errc{} && end == text->end() ? std::optional(number) : std::nullopt;
  }
  boost::json::error_code error;
  const auto number = value.to_number<std::int64_t>(error);
  return error ? std::nullopt : std::optional(number);
}

std::string text_of(const boost::json::value& value) {
  if (const auto* text = value.if_string()) {
    return {text->data(), text->size()};
  }
  return value.is_null() ? std::string() : boost::json::serialize(value);
}

}  // namespace tickring::xxl
