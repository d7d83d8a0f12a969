#pragma once

#include <boost/json/value.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tickring::xxl {

inline constexpr std::size_t max_json_values = 3'000'000;

/// Parses JSON as executors write it. What a handler's message can do to it (invalid UTF-8, lone surrogates,
/// raw control characters, Python's `NaN`, deep nesting) costs only that value. Null if it is not JSON,
/// or has more than `max_json_values`.
boost::json::value parse_leniently(std::string_view text, const boost::json::storage_ptr& storage);

/// A member's value; null if it is absent or `parent` is no object.
const boost::json::value& member(const boost::json::value& parent, std::string_view key);

/// A whole number, even if it is quoted or written as `7.0`.
std::optional<std::int64_t> integer_of(const boost::json::value& value);

/// A string as it is, nothing for null, and anything else as JSON. It is not cleaned.
std::string text_of(const boost::json::value& value);

}  // namespace tickring::xxl
