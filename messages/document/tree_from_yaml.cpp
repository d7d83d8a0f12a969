#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <span>
#include <stdexcept>
#include <streambuf>

#include "messages/document/tree.hpp"
#include "messages/text/input_error.hpp"
#include "messages/text/text.hpp"
#include "messages/text/words.hpp"

namespace tickring {
namespace {

constexpr std::size_t max_alias_bytes = 128 << 20;
/// About the memory that each takes, here and in yaml-cpp.
constexpr std::size_t bytes_for_a_value = 64;
constexpr std::size_t bytes_for_an_anchor = 192;
constexpr std::size_t max_punctuation_ahead = 1'000'000;

/// Feeds yaml-cpp a piece at a time. It reads all of a `[...]` or `{...}` that might be a key before it
/// reports any of it, at hundreds of bytes a token, so the punctuation that it has read ahead is bounded
/// here.
class yaml_feed : public std::streambuf {
public:
  yaml_feed(std::string_view text, std::size_t tab_width) : rest_(text), tab_width_(tab_width) {
    // What follows `---` cannot be a key, so a file that is all in braces is not read ahead.
    piece_ = text.starts_with('{') ? "--- " : "";
    fill();
  }

  void note_progress() {
    punctuation_ahead_ = 0;
  }

protected:
  int_type underflow() override {
    if (rest_.empty()) {
      return traits_type::eof();
    }
    piece_.clear();
    fill();
    return traits_type::to_int_type(piece_.front());
  }

private:
  static bool may_start_a_token(char letter) {
    constexpr std::string_view marks = R"(,[{:?"'&*!#)";
    return std::ranges::find(marks, letter) != marks.end();
  }

  void fill() {
    const auto taken = rest_.substr(0, 16 << 10);
    rest_.remove_prefix(taken.size());
    punctuation_ahead_ += static_cast<std::size_t>(std::ranges::count_if(taken, may_start_a_token));
    if (punctuation_ahead_ > max_punctuation_ahead) {
      throw std::length_error("one YAML value may hold up to a million punctuation marks; use a .json file");
    }
    // Only a tab that starts a line is indentation. One after spaces may be part of a script.
    for (const char letter : taken) {
      if (at_line_start_ && letter == '\t') {
        piece_.append(tab_width_, ' ');
      } else {
        piece_ += letter;
        at_line_start_ = letter == '\n';
      }
    }
    if (rest_.empty()) {
      // Without this, yaml-cpp takes the end of the file for a closing quote.
      piece_ += taken.ends_with('\n') ? "#" : "\n#";
    }
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
  }

  std::string_view rest_;
  std::size_t tab_width_;
  std::string piece_;
  bool at_line_start_ = true;
  std::size_t punctuation_ahead_ = 0;
};

/// What a copy of a value takes.
struct copy_cost {
  std::size_t values = 0;
  std::size_t text_bytes = 0;
};

class yaml_events final : public YAML::EventHandler {
public:
  yaml_events(yaml_feed& feed, int last_line, const tree_listener& listener)
      : builder(&listener), feed_(feed), last_line_(last_line) {}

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
    const auto values = charge_for_copy(known->second);
    builder.add(known->second, values);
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
    builder.move_to(std::min(mark.line + 1, last_line_));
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
    builder.open(std::move(empty), anchor != YAML::NullAnchor);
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
    if (!object.contains(yaml_merge_key)) {
      return;
    }
    auto merged = std::move(object[yaml_merge_key]);
    object.erase(yaml_merge_key);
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
      alias_bytes_ += bytes_for_an_anchor;
      charge_for_copy(value);
      anchors_[anchor] = value;
    }
  }

  /// Aliases of aliases can nest deeper than the text does.
  void add_cost(copy_cost& cost, const boost::json::value& value, std::size_t depth = 0) const {
    builder.check_depth(depth);
    ++cost.values;
    if (const auto* text = value.if_string()) {
      cost.text_bytes += text->size();
    } else if (const auto* list = value.if_array()) {
      for (const auto& item : *list) {
        add_cost(cost, item, depth + 1);
      }
    } else if (const auto* object = value.if_object()) {
      for (const auto& entry : *object) {
        cost.text_bytes += entry.key().size();
        add_cost(cost, entry.value(), depth + 1);
      }
    }
  }

  /// Returns the number of values in it.
  std::size_t charge_for_copy(const boost::json::value& copied) {
    copy_cost cost;
    add_cost(cost, copied);
    alias_bytes_ += cost.values * bytes_for_a_value + cost.text_bytes;
    if (alias_bytes_ > max_alias_bytes) {
      builder.refuse("anchors and aliases may expand to 128 MB in all");
    }
    return cost.values;
  }

  yaml_feed& feed_;
  int last_line_;
  std::map<YAML::anchor_t, boost::json::value> anchors_;
  std::vector<YAML::anchor_t> open_anchors_;
  std::size_t alias_bytes_ = 0;
  bool ended_ = false;
};

}  // namespace

boost::json::value parse_yaml_tree(std::string_view text, std::size_t tab_width,
                                   const tree_listener& listener) {
  const auto last_line = static_cast<int>(std::ranges::count(text, '\n')) + (text.ends_with('\n') ? 0 : 1);
  yaml_feed feed{text, tab_width};
  std::istream stream{&feed};
  yaml_events events{feed, last_line, listener};
  try {
    YAML::Parser parser{stream};
    // Empty documents may follow, but yaml-cpp finds them for ever at a stray comma.
    for (int documents = 1; parser.HandleNextDocument(events); ++documents) {
      if (documents == 10) {
        events.builder.refuse("not valid YAML: there is a stray comma or '---' at or after this line");
      }
    }
  } catch (const std::length_error& error) {
    events.builder.refuse(error.what());
  } catch (const YAML::Exception& error) {
    throw input_error("not valid YAML: " + clean_text(error.msg, 200) +
                          "; check the indentation and the quotes: a value needs them if it starts with one "
                          "of * @ [ { % or holds ': '",
                      {}, std::min(error.mark.line + 1, last_line));
  }
  return std::move(events.builder).finish();
}

}  // namespace tickring
