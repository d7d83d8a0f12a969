#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <span>
#include <streambuf>

#include "messages/document/tree.hpp"
#include "messages/input_error.hpp"
#include "messages/schedule/words.hpp"
#include "messages/text.hpp"

namespace tickring {
namespace {

constexpr std::size_t max_alias_bytes = 128 << 20;
constexpr std::size_t max_punctuation_ahead = 1'000'000;
constexpr std::string_view merge_key = "<<";

/// Feeds yaml-cpp. It reads all of a `[...]` or `{...}` that might be a key before it reports any of it, at
/// hundreds of bytes a token, so the punctuation that it has read ahead is bounded here.
class yaml_feed : public std::streambuf {
public:
  explicit yaml_feed(std::string text) : text_(std::move(text)) {
    // Without this, yaml-cpp takes the end of the file for a closing quote.
    text_ += text_.ends_with('\n') ? "#" : "\n#";
    setg(text_.data(), text_.data(), text_.data());
  }

  void note_progress() {
    punctuation_ahead_ = 0;
  }

protected:
  int_type underflow() override {
    char* const start = egptr();
    char* const end = start + std::min<std::ptrdiff_t>(16 << 10, text_.data() + text_.size() - start);
    punctuation_ahead_ += static_cast<std::size_t>(
        std::count_if(start, end, [](char mark) { return mark == ',' || mark == '[' || mark == '{'; }));
    if (punctuation_ahead_ > max_punctuation_ahead) {
      throw input_error("one YAML value may hold up to a million commas and brackets; use a .json file");
    }
    setg(text_.data(), start, end);
    return start == end ? traits_type::eof() : traits_type::to_int_type(*start);
  }

private:
  std::string text_;
  std::size_t punctuation_ahead_ = 0;
};

class yaml_events final : public YAML::EventHandler {
public:
  explicit yaml_events(yaml_feed& feed) : feed_(feed) {}

  tree_builder builder;

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {
    ended_ = true;
  }

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (!ended_) {
      arrive_at_value(mark, {});
      remember(anchor, nullptr);
      builder.add(nullptr);
    }
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    arrive_at_value(mark, {});
    const auto known = anchors_.find(anchor);
    if (known == anchors_.end()) {
      builder.refuse("an alias cannot be inside the value that it stands for");
    }
    charge_for_copy(known->second);
    builder.add(known->second);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    arrive(mark, tag);
    boost::json::value value = boost::json::string_view{text};
    remember(anchor, value);
    if (builder.wants_key()) {
      builder.key(text);
    } else {
      builder.add(std::move(value));
    }
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, tag, anchor, boost::json::array{});
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, tag, anchor, boost::json::object{});
  }

  void OnSequenceEnd() override {
    close();
  }

  void OnMapEnd() override {
    close();
  }

private:
  void arrive(const YAML::Mark& mark, const std::string& tag) {
    feed_.note_progress();
    builder.move_to(mark.line + 1);
    if (ended_) {
      builder.refuse(
          "a file holds one YAML document, and a second starts here; check the indentation and '---'");
    }
    if (tag.size() > 1 && !tag.starts_with("tag:yaml.org,")) {
      builder.refuse("YAML would drop " + in_quotes(tag) + " as a tag; put the value in quotes");
    }
  }

  void arrive_at_value(const YAML::Mark& mark, const std::string& tag) {
    arrive(mark, tag);
    if (builder.wants_key()) {
      builder.refuse("a key must be plain text; put a value that starts with '{' in quotes");
    }
  }

  void open(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor, boost::json::value empty) {
    arrive_at_value(mark, tag);
    builder.open(std::move(empty));
    open_anchors_.push_back(anchor);
  }

  void close() {
    auto& container = builder.close();
    if (auto* object = container.if_object()) {
      merge_into(*object);
    }
    remember(open_anchors_.back(), container);
    open_anchors_.pop_back();
  }

  /// `<<: *defaults` adds the keys that the object lacks.
  void merge_into(boost::json::object& object) const {
    if (!object.contains(merge_key)) {
      return;
    }
    auto merged = std::move(object[merge_key]);
    object.erase(merge_key);
    for (auto& source : merged.is_array() ? std::span{merged.get_array().data(), merged.get_array().size()}
                                          : std::span{&merged, 1}) {
      if (!source.is_object()) {
        builder.refuse("'<<' takes an alias of keys and values, or a list of them");
      }
      for (auto& entry : source.get_object()) {
        object.emplace(entry.key(), std::move(entry.value()));
      }
    }
  }

  void remember(YAML::anchor_t anchor, const boost::json::value& value) {
    if (anchor != YAML::NullAnchor) {
      charge_for_copy(value);
      anchors_[anchor] = value;
    }
  }

  /// About the memory that a copy takes. Aliases of aliases can nest deeper than the text does.
  std::size_t weight_of(const boost::json::value& value, std::size_t depth = 0) const {
    builder.check_depth(depth);
    std::size_t weight = 64;
    if (const auto* text = value.if_string()) {
      weight += text->size();
    } else if (const auto* list = value.if_array()) {
      for (const auto& item : *list) {
        weight += weight_of(item, depth + 1);
      }
    } else if (const auto* object = value.if_object()) {
      for (const auto& entry : *object) {
        weight += entry.key().size() + weight_of(entry.value(), depth + 1);
      }
    }
    return weight;
  }

  void charge_for_copy(const boost::json::value& copied) {
    alias_bytes_ += weight_of(copied);
    if (alias_bytes_ > max_alias_bytes) {
      builder.refuse("aliases may expand to 128 MB in all");
    }
  }

  yaml_feed& feed_;
  std::map<YAML::anchor_t, boost::json::value> anchors_;
  std::vector<YAML::anchor_t> open_anchors_;
  std::size_t alias_bytes_ = 0;
  bool ended_ = false;
};

value_tree parse_spaced_yaml(std::string text) {
  const auto last_line = static_cast<int>(std::ranges::count(text, '\n')) + (text.ends_with('\n') ? 0 : 1);
  yaml_feed feed{std::move(text)};
  std::istream stream{&feed};
  yaml_events events{feed};
  try {
    YAML::Parser parser{stream};
    // Empty documents may follow, but yaml-cpp finds them for ever at a stray comma.
    for (int documents = 1; parser.HandleNextDocument(events); ++documents) {
      if (documents == 10) {
        events.builder.refuse("not valid YAML: there is a stray comma or '---' at or after this line");
      }
    }
  } catch (const YAML::Exception& error) {
    throw input_error("not valid YAML: " + clean_text(error.msg, 200) +
                          "; check the indentation and the quotes: a value needs them if it starts with one "
                          "of * @ [ { % or holds ': '",
                      {}, std::min(error.mark.line + 1, last_line));
  }
  return std::move(events.builder).finish();
}

/// The first line whose indentation starts with a tab; 0 if there is none.
int first_tabbed_line(std::string_view text) {
  const auto at = text.starts_with('\t') ? 0 : text.find("\n\t");
  return at == std::string_view::npos
             ? 0
             : 1 + static_cast<int>(std::ranges::count(text.substr(0, at + 1), '\n'));
}

/// Only a tab that starts a line is indentation. One after spaces may be part of a script.
std::string with_tabs_as_spaces(std::string_view text, std::size_t width) {
  std::string spaced;
  bool at_line_start = true;
  for (const char letter : text) {
    if (at_line_start && letter == '\t') {
      spaced.append(width, ' ');
    } else {
      spaced += letter;
      at_line_start = letter == '\n';
    }
  }
  return spaced;
}

}  // namespace

value_tree parse_yaml_tree(std::string_view text) {
  const int tabbed_line = first_tabbed_line(text);
  if (tabbed_line == 0) {
    return parse_spaced_yaml(std::string{text});
  }
  // YAML forbids tabs in indentation, but people type them. They are taken if their width makes no
  // difference.
  std::optional<value_tree> agreed;
  std::optional<input_error> first_error;
  for (const std::size_t width : {2, 4, 8}) {
    try {
      auto tree = parse_spaced_yaml(with_tabs_as_spaces(text, width));
      if (agreed && agreed->root != tree.root) {
        first_error.emplace("the meaning depends on the width of a tab; indent with spaces", "", tabbed_line);
        agreed.reset();
        break;
      }
      agreed = std::move(tree);
    } catch (const input_error& error) {
      first_error = first_error.value_or(error);
    }
  }
  if (!agreed) {
    throw input_error{*first_error};
  }
  return std::move(*agreed);
}

}  // namespace tickring
