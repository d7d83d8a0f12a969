#include "apps/operations/difference.hpp"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

namespace tickring::operations {

std::vector<field_change> difference(const boost::json::object& before, const boost::json::object& after) {
  std::vector<field_change> changes;
  for (const auto& [key, value] : after) {
    const auto* earlier = before.if_contains(key);
    if (earlier == nullptr) {
      changes.push_back({key, std::nullopt, boost::json::serialize(value)});
    } else if (earlier->is_object() && value.is_object()) {
      for (auto& inner : difference(earlier->get_object(), value.get_object())) {
        inner.field = std::string(key) + '.' + inner.field;
        changes.push_back(std::move(inner));
      }
    } else if (*earlier != value) {
      changes.push_back({key, boost::json::serialize(*earlier), boost::json::serialize(value)});
    }
  }
  for (const auto& [key, value] : before) {
    if (!after.contains(key)) {
      changes.push_back({key, boost::json::serialize(value), std::nullopt});
    }
  }
  return changes;
}

}  // namespace tickring::operations
