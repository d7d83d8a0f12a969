#pragma once

#include <boost/json/value.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/model/job.hpp"
#include "messages/text/input_error.hpp"

namespace tickring {

// The parts of a document, one value at a time. A file's scalars all arrive as text, since only the key says
// whether `007` is a number. So each reader takes text as well as JSON's own type. All throw `input_error`.

std::string text_from(const boost::json::value& value);
/// Text in which the blanks around it mean nothing.
std::string word_from(const boost::json::value& value);
int integer_from(const boost::json::value& value);
double number_from(const boost::json::value& value);
bool flag_from(const boost::json::value& value);
duration duration_from(const boost::json::value& value);
/// A list, or one word alone.
std::vector<std::string> words_from(const boost::json::value& value);
text_map text_map_from(const boost::json::value& value);
const boost::json::object& object_from(const boost::json::value& value);
const boost::json::array& array_from(const boost::json::value& value);

/// The index of the value in `names`, in any letter case, and with `-` or a space for `_`.
std::size_t choice_from(const boost::json::value& value, std::span<const std::string_view> names);

template <named_enum Enum>
Enum enum_from(const boost::json::value& value) {
  return static_cast<Enum>(choice_from(value, names_of(Enum{})));
}

/// `jobs[2]`
std::string item_path(std::string_view list, std::size_t index);

/// `error`, with `part` put before its field.
input_error inside(std::string_view part, const input_error& error);

/// Calls `step`, and puts `part` before the field of any error.
template <class Step>
auto within(std::string_view part, Step step) {
  try {
    return step();
  } catch (const input_error& error) {
    throw inside(part, error);
  }
}

[[noreturn]] void refuse_unknown_key(std::string_view key, const std::vector<std::string_view>& known);

}  // namespace tickring
