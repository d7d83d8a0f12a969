#pragma once

#include <boost/json/fwd.hpp>
#include <vector>

#include "apps/operations/apply.hpp"

namespace tickring::operations {

/// The fields that differ, looking inside the objects that both sides have. A list is one field.
std::vector<field_change> difference(const boost::json::object& before, const boost::json::object& after);

}  // namespace tickring::operations
