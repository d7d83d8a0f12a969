#include "apps/xxl_admin/form.hpp"

#include <fmt/core.h>

#include "apps/api/exchange.hpp"
#include "messages/text/text.hpp"
#include "messages/text/whole_number.hpp"
#include "messages/text/words.hpp"
#include "messages/wire/xxl/lenient_json.hpp"

namespace tickring::xxl_admin {
namespace {

constexpr std::size_t most_parameters = 1000;

/// The value of `key` in a header such as `form-data; name="id"`.
std::string_view header_option(std::string_view header, std::string_view key) {
  for (auto piece : pieces_of(header, ";\r\n")) {
    piece = trimmed(piece);
    if (lower_case(piece.substr(0, key.size())) == key) {
      piece.remove_prefix(key.size());
      return piece.size() >= 2 && piece.starts_with('"') ? piece.substr(1, piece.size() - 2) : piece;
    }
  }
  return {};
}

}  // namespace

form::form(const http::request& request, bool body_is_json) {
  add_encoded(request.query);
  const auto content_type = request.header("content-type").value_or("");
  if (body_is_json) {
    add_json(request.body);
  } else if (lower_case(content_type).starts_with("multipart/form-data")) {
    add_parts(request.body, content_type);
  } else if (lower_case(content_type).starts_with("application/x-www-form-urlencoded")) {
    add_encoded(request.body);
  }
}

void form::add(std::string name, const std::string& value) {
  if (clean_text(value, value.size()) != value) {
    throw input_error("it is not UTF-8, or holds a NUL character", clean_text(name, 100));
  }
  if (values_.size() >= most_parameters) {
    throw input_error(fmt::format("a request may have up to {} parameters", most_parameters));
  }
  // Several ids must not be taken for the first alone.
  if (const auto [first, is_new] = values_.try_emplace(std::move(name), value);
      !is_new && first->first == "ids[]") {
    throw input_error("give one id", "ids[]");
  }
}

void form::add_encoded(std::string_view encoded) {
  while (!encoded.empty()) {
    const auto pair = encoded.substr(0, encoded.find('&'));
    const auto name = pair.substr(0, pair.find('='));
    add(api::decode_url_part(name, true),
        api::decode_url_part(pair.substr(std::min(name.size() + 1, pair.size())), true));
    encoded.remove_prefix(std::min(pair.size() + 1, encoded.size()));
  }
}

void form::add_parts(std::string_view body, std::string_view content_type) {
  constexpr std::size_t longest_boundary = 200;
  const auto boundary = header_option(content_type, "boundary=");
  const auto delimiter = fmt::format("\r\n--{}", boundary);
  const auto first = boundary.empty() || boundary.size() > longest_boundary ? std::string_view::npos
                                                                            : body.find(delimiter.substr(2));
  if (first == std::string_view::npos) {
    throw input_error("the multipart body does not have the boundary that its Content-Type names");
  }
  for (body.remove_prefix(first + delimiter.size() - 2); !body.starts_with("--");) {
    const auto part = body.substr(0, body.find(delimiter));
    const auto head_end = part.find("\r\n\r\n");
    if (part.size() == body.size() || head_end == std::string_view::npos) {
      throw input_error("the multipart body is cut short");
    }
    add(std::string(header_option(part.substr(0, head_end), "name=")),
        std::string(part.substr(head_end + 4)));
    body.remove_prefix(part.size() + delimiter.size());
  }
}

void form::add_json(std::string_view body) {
  const auto parsed = xxl::parse_leniently(body, {});
  if (!parsed.is_object()) {
    throw input_error("the body must be a JSON object");
  }
  for (const auto& [name, value] : parsed.get_object()) {
    if (!value.is_null()) {
      add(std::string(name), xxl::text_of(value));
    }
  }
}

bool form::has(std::string_view name) const {
  return values_.contains(name);
}

std::string form::text(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? "" : found->second;
}

std::string form::text(std::string_view name, std::string_view later_name) const {
  auto value = text(name);
  return value.empty() ? text(later_name) : value;
}

std::int64_t form::number(std::string_view name, std::optional<std::int64_t> fallback) const {
  const auto given = text(name);
  const auto digits = trimmed(given);
  if (digits.empty() && fallback) {
    return *fallback;
  }
  const auto value = whole_number(digits);
  if (!value) {
    throw input_error("a whole number is needed", std::string(name));
  }
  return *value;
}

std::int64_t form::id() const {
  return number(has("ids[]") ? "ids[]" : "id");
}

}  // namespace tickring::xxl_admin
