#include "apps/api/coded_line_json.hpp"

#include <boost/json/value.hpp>
#include <boost/json/value_from.hpp>
#include <utility>

#include "messages/text/enum_names.hpp"

namespace tickring::api {

boost::json::array texts_json(const std::vector<operations::coded_line>& lines) {
  boost::json::array texts;
  for (const auto& line : lines) {
    texts.emplace_back(line.text());
  }
  return texts;
}

boost::json::array coded_lines_json(const std::vector<operations::coded_line>& lines) {
  boost::json::array items;
  for (const auto& line : lines) {
    boost::json::object item{
        {"code", line.code_name()}, {"values", boost::json::value_from(line.values)}, {"text", line.text()}};
    if (!line.details.empty()) {
      item["details"] = coded_lines_json(line.details);
    }
    if (const auto& reason = line.reason) {
      item["reason"] = boost::json::object{
          {"code", name_of(reason->code)}, {"values", values_of(*reason)}, {"text", reason->text}};
    }
    items.push_back(std::move(item));
  }
  return items;
}

}  // namespace tickring::api
