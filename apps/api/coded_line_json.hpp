#pragma once

#include <boost/json/array.hpp>
#include <vector>

#include "apps/operations/coded_line.hpp"

namespace tickring::api {

/// The lines in English.
boost::json::array texts_json(const std::vector<operations::coded_line>& lines);

/// The lines with their codes and values.
boost::json::array coded_lines_json(const std::vector<operations::coded_line>& lines);

}  // namespace tickring::api
