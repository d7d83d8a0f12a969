#include "apps/access/user_names.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <stdexcept>

#include "messages/text/input_error.hpp"

namespace tickring::access {
namespace {

constexpr int max_user_name_characters = 100;

icu::UnicodeString normalised(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  static const auto* const composer = icu::Normalizer2::getNFCInstance(status);
  if (composer == nullptr) {
    throw std::runtime_error("ICU has no data for normalising text");
  }
  return composer->normalize(icu::UnicodeString::fromUTF8(name), status);
}

std::string as_utf8(const icu::UnicodeString& text) {
  std::string bytes;
  text.toUTF8String(bytes);
  return bytes;
}

bool may_be_in_name(UChar32 character) {
  // The last two are the middle dots that part foreign names in Chinese and Japanese.
  constexpr std::u32string_view punctuation = U"._-@\u00B7\u30FB";
  const bool is_writing = (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0;
  return (is_writing && u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0) ||
         punctuation.find(static_cast<char32_t>(character)) != std::u32string_view::npos;
}

/// Cut to the longest that a name may be, and with `_` for each character that it may not hold.
std::string made_fit(std::string_view name) {
  const auto text = normalised(name);
  icu::UnicodeString fit;
  for (int at = 0, count = 0; at < text.length() && count < max_user_name_characters;
       at = text.moveIndex32(at, 1), ++count) {
    fit.append(may_be_in_name(text.char32At(at)) ? text.char32At(at) : UChar32{'_'});
  }
  return as_utf8(fit);
}

}  // namespace

std::string normal_user_name(std::string_view name) {
  return as_utf8(normalised(name));
}

void check_user_name(std::string_view name) {
  if (name.empty() || made_fit(name) != normal_user_name(name)) {
    throw input_error(
        "a name is 1 to 100 letters and digits of any script, dots, dashes, underscores and @ signs", "name");
  }
}

std::string outside_user_name(std::string_view provider, std::string_view name) {
  return std::string(provider) + ':' + made_fit(name);
}

}  // namespace tickring::access
