#pragma once

#include "messages/wire/xxl/lenient_json.hpp"

namespace tickring::xxl {

inline constexpr std::int64_t success_code = 200;

/// The code and message of a callback's item.
struct outcome {
  std::optional<std::int64_t> code;
  std::string message;
};

/// 2.2.0 nests them in `executeResult`; later versions do not; some executors send both forms.
inline outcome outcome_of(const boost::json::value& item) {
  const auto& nested = member(item, "executeResult");
  const auto code = integer_of(member(item, "handleCode"));
  if (code.value_or(0) == 0 && nested.is_object()) {
    return {integer_of(member(nested, "code")), text_of(member(nested, "msg"))};
  }
  return {code, text_of(member(item, "handleMsg"))};
}

}  // namespace tickring::xxl
