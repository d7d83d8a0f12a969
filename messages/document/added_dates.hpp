#pragma once

#include "messages/schedule/calendar.hpp"

namespace tickring {

// A calendar's added dates are those that came from an import or an edit, and not from a jobs document. They
// are kept as a calendar of their own, so that applying the document again does not erase them.

/// The added dates once the calendar `before` has been edited into `after`.
calendar_spec added_dates_after_edit(const calendar_spec& added, const calendar_spec& before,
                                     const calendar_spec& after);

/// The declared dates win where the two disagree. Throws `input_error` if there are too many.
calendar_spec with_added_dates(calendar_spec declared, const calendar_spec& added);

}  // namespace tickring
