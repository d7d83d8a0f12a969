#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "messages/time/time.hpp"

namespace tickring {

// The rules for one field, of which the checks of jobs, groups, channels and calendars are made. They throw
// `input_error` for `field`.

inline constexpr std::size_t max_description_bytes = 64 << 10;

void require(bool holds, std::string_view field, std::string_view cause);
void check_range(double value, double min, double max, std::string_view field);
void check_at_least(std::optional<duration> value, duration min, std::string_view field);
/// Of the entries of a list or a map.
void check_count(std::size_t count, std::string_view field);
void check_text(std::string_view text, std::size_t max_bytes, std::string_view field);
void check_line(std::string_view text, std::string_view field);
void check_name(std::string_view name, std::string_view field);

/// Whether `text` is not empty, and is all ASCII letters, digits and `punctuation`.
bool has_only(std::string_view text, std::string_view punctuation);

}  // namespace tickring
