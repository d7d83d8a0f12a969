#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "messages/model/executor.hpp"

namespace tickring::builtin {

/// What a run printed, with secrets taken out. Of a long output it keeps the head and the tail.
class output_log {
public:
  static constexpr std::size_t half_bytes = 128 * 1024;

  explicit output_log(text_map secrets = {}) : secrets_(std::move(secrets)) {}

  /// Returns the text that was added. What may be the start of a secret waits for the next bytes.
  std::string append(std::string_view bytes);

  /// Nothing more will come.
  void finish();

  /// All that is kept, cleaned.
  std::string text() const;

  /// The last line that is not blank, cleaned and cut short.
  std::string last_line() const;

  /// The lines from `from_line` on, counted as they were printed. A line is held back until it is complete.
  executor_answer read(int from_line) const;

private:
  void keep(std::string_view text);
  void trim_tail();
  std::string gap() const;

  text_map secrets_;
  std::string undecided_;
  std::string head_;
  std::string tail_;
  std::size_t dropped_bytes_ = 0;
  std::size_t lines_ = 0;  ///< Complete ones, dropped or not.
  bool finished_ = false;
};

}  // namespace tickring::builtin
