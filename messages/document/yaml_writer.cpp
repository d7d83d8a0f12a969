#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <array>
#include <boost/json/value.hpp>

#include "messages/document/job_json.hpp"
#include "messages/document/jobs_file.hpp"
#include "messages/document/values.hpp"
#include "messages/text/words.hpp"

namespace tickring {
namespace {

bool is_yaml_control(unsigned char byte) {
  return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F;
}

/// Whether any YAML reader would take it for text without quotes. The emitter adds those that syntax needs.
bool reads_as_text(std::string_view text) {
  constexpr std::array<std::string_view, 9> keywords{"true", "false", "yes", "no",  "on",
                                                     "off",  "y",     "n",   "null"};
  const auto lower = lower_case(text);
  if (lower.empty() || std::ranges::any_of(lower, is_yaml_control) ||
      std::ranges::find(keywords, lower) != keywords.end()) {
    return false;
  }
  const auto first = static_cast<unsigned char>(lower.front());
  const bool is_duration = lower.find_first_not_of("0123456789dhms") == std::string::npos &&
                           lower.find_first_not_of(digit_chars) != std::string::npos;
  return (first >= 'a' && first <= 'z') || first == '/' || first >= 0xC3 || is_duration;
}

/// The emitter's `|` block keeps neither leading blanks nor any ending but one line end.
bool fits_a_block(std::string_view text) {
  return text.ends_with('\n') && trimmed(text).size() + 1 == text.size() && text.size() > 1 &&
         std::ranges::none_of(text, is_yaml_control);
}

void emit_text(YAML::Emitter& out, std::string_view text) {
  if (fits_a_block(text)) {
    out << YAML::Literal << std::string{text.substr(0, text.size() - 1)};
  } else {
    out << (reads_as_text(text) ? YAML::Auto : YAML::DoubleQuoted) << std::string{text};
  }
}

void emit_value(YAML::Emitter& out, const boost::json::value& value) {
  if (const auto* object = value.if_object()) {
    out << YAML::BeginMap;
    for (const auto& entry : *object) {
      emit_text(out, entry.key());
      emit_value(out, entry.value());
    }
    out << YAML::EndMap;
  } else if (const auto* list = value.if_array()) {
    out << YAML::BeginSeq;
    for (const auto& item : *list) {
      emit_value(out, item);
    }
    out << YAML::EndSeq;
  } else if (value.is_string()) {
    emit_text(out, value.get_string());
  } else {
    out << YAML::Auto << text_from(value);
  }
}

}  // namespace

std::string to_yaml(const jobs_document& document) {
  YAML::Emitter out;
  emit_value(out, to_json(document));
  return std::string{out.c_str(), out.size()} + "\n";
}

}  // namespace tickring
