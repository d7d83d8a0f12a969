#include "messages/document/tree.hpp"

#include <fmt/format.h>

#include <utility>

#include "messages/document/values.hpp"
#include "messages/schedule/words.hpp"
#include "messages/text.hpp"

namespace tickring {
namespace {

constexpr std::size_t max_depth = 16;
constexpr std::size_t max_values = 10'000'000;
constexpr std::size_t max_path_bytes = 160;

}  // namespace

bool tree_builder::wants_key() const {
  return !open_.empty() && open_.back().value.is_object() && !open_.back().key;
}

void tree_builder::key(std::string_view name) {
  auto& parent = open_.back();
  parent.key = name;
  if (parent.value.get_object().contains(name)) {
    throw input_error(fmt::format("the key {} is given twice", in_quotes(name)), next_path(), line_);
  }
  note_line();
}

void tree_builder::add(boost::json::value value) {
  if (!open_.empty() && open_.back().value.is_array()) {
    note_line();
  }
  attach(std::move(value));
}

void tree_builder::open(boost::json::value container) {
  check_depth(open_.size() + 1);
  if (open_.empty() || open_.back().value.is_array()) {
    note_line();
  }
  open_.push_back({std::move(container), next_path()});
}

boost::json::value& tree_builder::close() {
  auto container = std::move(open_.back().value);
  open_.pop_back();
  return attach(std::move(container));
}

value_tree tree_builder::finish() && {
  return std::move(tree_);
}

void tree_builder::check_depth(std::size_t depth) const {
  if (depth > max_depth) {
    refuse(fmt::format("values may be nested up to {} deep", max_depth));
  }
}

void tree_builder::refuse(const std::string& cause) const {
  throw input_error(cause, {}, line_);
}

std::string tree_builder::next_path() const {
  if (open_.empty()) {
    return {};
  }
  const auto& parent = open_.back();
  auto path = parent.key ? parent.path + (parent.path.empty() ? "" : ".") + *parent.key
                         : item_path(parent.path, parent.value.get_array().size());
  return path.size() > max_path_bytes ? clean_text(path, max_path_bytes) : path;
}

void tree_builder::note_line() {
  tree_.lines.emplace(next_path(), line_);
}

boost::json::value& tree_builder::attach(boost::json::value value) {
  if (++values_ > max_values) {
    refuse(fmt::format("a document may have up to {} values", max_values));
  }
  if (open_.empty()) {
    return tree_.root = std::move(value);
  }
  auto& parent = open_.back();
  if (parent.value.is_array()) {
    return parent.value.get_array().emplace_back(std::move(value));
  }
  return parent.value.get_object()[*std::exchange(parent.key, std::nullopt)] = std::move(value);
}

}  // namespace tickring
