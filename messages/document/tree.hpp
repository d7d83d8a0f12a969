#pragma once

#include <boost/json/value.hpp>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickring {

/// A file's values, and the line of each by its path. Numbers are kept as the text that was typed.
struct value_tree {
  boost::json::value root;
  std::map<std::string, int> lines;
};

// These take valid UTF-8 with LF line ends, and throw `input_error` with the line.

value_tree parse_yaml_tree(std::string_view text);
value_tree parse_json_tree(std::string_view text);

/// Makes a tree from a parser's events. It refuses repeated keys, and bounds depth and size.
class tree_builder {
public:
  /// The line that the next events are on.
  void move_to(int line) {
    line_ = line;
  }

  /// Whether the next event must be a key.
  bool wants_key() const;

  void key(std::string_view name);
  void add(boost::json::value value);

  /// Starts to fill an empty array or object.
  void open(boost::json::value container);

  /// Ends what was opened last, and returns it. The reference holds until the next event.
  boost::json::value& close();

  value_tree finish() &&;

  void check_depth(std::size_t depth) const;

  /// Throws `input_error` for the current line.
  [[noreturn]] void refuse(const std::string& cause) const;

private:
  struct open_container {
    boost::json::value value;
    std::string path;
    std::optional<std::string> key;
  };

  std::string next_path() const;
  void note_line();
  boost::json::value& attach(boost::json::value value);

  value_tree tree_;
  std::vector<open_container> open_;
  std::size_t values_ = 0;
  int line_ = 1;
};

}  // namespace tickring
