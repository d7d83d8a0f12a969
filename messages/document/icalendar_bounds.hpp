#pragma once

#include <string>
#include <string_view>

namespace tickring {

/// iCalendar text in a form that libical reads in bounded time, memory and stack. Throws `input_error` if it
/// is past a limit.
std::string bounded_icalendar(std::string_view text);

}  // namespace tickring
