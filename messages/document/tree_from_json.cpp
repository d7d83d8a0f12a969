#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <utility>

#include "messages/document/tree.hpp"

namespace tickring {
namespace {

/// The handler that Boost.JSON's event parser asks for.
struct json_events {
  using piece = boost::json::string_view;
  using status = boost::json::error_code;

  static constexpr std::size_t max_object_size = boost::json::object::max_size();
  static constexpr std::size_t max_array_size = boost::json::array::max_size();
  static constexpr std::size_t max_key_size = boost::json::string::max_size();
  static constexpr std::size_t max_string_size = boost::json::string::max_size();

  explicit json_events(const tree_listener* listener) : builder(listener) {}

  tree_builder builder;
  std::string pending;

  bool gather(piece part) {
    pending += std::string_view{part};
    return true;
  }

  bool add(boost::json::value value) {
    builder.add(std::move(value));
    pending.clear();
    return true;
  }

  bool add_text(piece last) {
    return gather(last) && add(piece{pending});
  }

  bool open(boost::json::value container) {
    builder.open(std::move(container));
    return true;
  }

  bool close() {
    builder.close();
    return true;
  }

  bool on_key(piece last, std::size_t /*size*/, status& /*error*/) {
    gather(last);
    builder.key(std::exchange(pending, {}));
    return true;
  }

  // clang-format off
  bool on_object_begin(status&) { return open(boost::json::object{}); }
  bool on_object_end(std::size_t, status&) { return close(); }
  bool on_array_begin(status&) { return open(boost::json::array{}); }
  bool on_array_end(std::size_t, status&) { return close(); }
  bool on_key_part(piece part, std::size_t, status&) { return gather(part); }
  bool on_string_part(piece part, std::size_t, status&) { return gather(part); }
  bool on_string(piece last, std::size_t, status&) { return add_text(last); }
  bool on_number_part(piece part, status&) { return gather(part); }
  bool on_int64(std::int64_t, piece last, status&) { return add_text(last); }
  bool on_uint64(std::uint64_t, piece last, status&) { return add_text(last); }
  bool on_double(double, piece last, status&) { return add_text(last); }
  bool on_bool(bool flag, status&) { return add(flag); }
  bool on_null(status&) { return add(nullptr); }
  static bool on_document_begin(status&) { return true; }
  static bool on_document_end(status&) { return true; }
  static bool on_comment_part(piece, status&) { return true; }
  static bool on_comment(piece, status&) { return true; }
  // clang-format on
};

}  // namespace

boost::json::value parse_json_tree(std::string_view text, const tree_listener* listener) {
  boost::json::parse_options options;
  options.allow_comments = true;
  options.allow_trailing_commas = true;
  boost::json::basic_parser<json_events> parser{options, listener};
  auto& builder = parser.handler().builder;
  if (text.empty()) {
    builder.refuse("not valid JSON: the file is empty");
  }
  // The parser does not say where it is, so it is fed a line at a time.
  for (int line = 1; !text.empty(); ++line) {
    const auto end = text.find('\n');
    const auto size = end == std::string_view::npos ? text.size() : end + 1;
    builder.move_to(line);
    boost::json::error_code error;
    const auto used = parser.write_some(size < text.size(), text.data(), size, error);
    if (error) {
      builder.refuse("not valid JSON: " + error.message());
    }
    if (parser.done()) {
      const auto extra = text.find_first_not_of(" \t\n", used);
      if (extra == std::string_view::npos) {
        break;
      }
      builder.move_to(line + static_cast<int>(std::count(text.begin(), text.begin() + extra, '\n')));
      builder.refuse("not valid JSON: there is text after the end of the document");
    }
    text.remove_prefix(size);
  }
  return std::move(builder).finish();
}

}  // namespace tickring
