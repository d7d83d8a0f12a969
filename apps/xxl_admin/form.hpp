#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "apps/http/message.hpp"

namespace tickring::xxl_admin {

/// A request's parameters, from its query and from its body: a form of either kind, or a JSON object.
/// Unknown ones are ignored, as XXL-Job ignores them. All of it throws `input_error`.
class form {
public:
  form() = default;
  form(const http::request& request, bool body_is_json);

  bool has(std::string_view name) const;

  /// Empty if it is left out.
  std::string text(std::string_view name) const;

  /// For a parameter that has another name in later versions.
  std::string text(std::string_view name, std::string_view later_name) const;

  /// With no `fallback`, it may not be left out or blank.
  std::int64_t number(std::string_view name, std::optional<std::int64_t> fallback = {}) const;

  /// `id`, or the one value of `ids[]`.
  std::int64_t id() const;

private:
  void add_encoded(std::string_view encoded);
  void add_parts(std::string_view body, std::string_view content_type);
  void add_json(std::string_view body);
  void add(std::string name, const std::string& value);

  std::map<std::string, std::string, std::less<>> values_;
};

}  // namespace tickring::xxl_admin
