#include "messages/document/added_dates.hpp"

#include <algorithm>

#include "messages/document/calendar_dates.hpp"

namespace tickring {

calendar_spec added_dates_after_edit(const calendar_spec& added, const calendar_spec& before,
                                     const calendar_spec& after) {
  auto now_added = after;
  for (const auto list : {&calendar_spec::exclude, &calendar_spec::include}) {
    std::erase_if(now_added.*list, [&](calendar_day day) {
      return std::ranges::binary_search(before.*list, day) && !std::ranges::binary_search(added.*list, day);
    });
  }
  return now_added;
}

calendar_spec with_added_dates(calendar_spec declared, const calendar_spec& added) {
  if (added.exclude.empty() && added.include.empty()) {
    return declared;
  }
  if (declared.until || added.until) {
    declared.until = std::max(declared.runs_out_after(), added.runs_out_after());
  }
  auto listed = declared.exclude;
  listed.insert(listed.end(), declared.include.begin(), declared.include.end());
  sort_days(listed);
  add_unless_in(declared.include, added.include, listed);
  add_unless_in(declared.exclude, added.exclude, listed);
  return declared;
}

}  // namespace tickring
