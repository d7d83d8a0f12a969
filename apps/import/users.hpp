#pragma once

#include "apps/import/group_plan.hpp"

namespace tickring::import {

/// Makes the users match XXL-Job's, except those that were made or changed here. In the caller's transaction,
/// after the groups.
void write_users(const operations::context& call, const std::vector<source_user>& users,
                 const group_plan& groups, import_report& report);

}  // namespace tickring::import
