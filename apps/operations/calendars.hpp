#pragma once

#include <string>

#include "apps/operations/context.hpp"
#include "apps/operations/paging.hpp"
#include "apps/operations/precondition.hpp"
#include "storage/catalog/calendars.hpp"

namespace tickring::operations {

// Calendars are shared by all groups, so everyone reads them and only an admin changes them.

struct calendar_view : storage::calendar_record {
  std::int64_t jobs = 0;
};

page<calendar_view> list_calendars(context& call, const page_request& request);
calendar_view get_calendar(context& call, const std::string& name);

/// Once it returns, its jobs are planned by it.
saved<calendar_view> put_calendar(context& call, const calendar_spec& spec,
                                  const precondition& expected = {});
void delete_calendar(context& call, const std::string& name, const precondition& expected = {});

/// For a name in a request: an unknown one is an `input_error` for `field`.
calendar_spec calendar_referred_to(const context& call, const std::string& name, const std::string& field);

}  // namespace tickring::operations
