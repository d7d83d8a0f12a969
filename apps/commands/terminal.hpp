#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace tickring::commands {

/// Outside text on one line, with all that could steer a terminal spelt out, such as `\x1b`.
std::string printable(std::string_view text);

/// The same, but line breaks and tabs stay.
std::string printable_lines(std::string_view text);

/// Prints one line of outside text on standard output.
void print_line(std::string_view text);

/// Prints a line for the person, on standard error, so that it stays out of what a script reads.
void print_note(std::string_view text);

using table_row = std::vector<std::string>;

/// Prints aligned columns. An empty cell shows as `-`.
void print_table(const std::vector<table_row>& rows);

/// Asks without echo if standard input is a terminal, and else reads its first line.
std::string read_hidden_line(std::string_view prompt);

/// Shows on standard error, if that is a terminal, once the work has lasted long enough to need it.
class progress_bar {
public:
  explicit progress_bar(std::string label);

  /// Until this is called, and while `total` is 0, the bar shows only that work goes on.
  void update(std::int64_t done, std::int64_t total);

private:
  void draw_until(const std::stop_token& stop) const;

  std::string label_;
  std::atomic<int> percent_ = -1;
  std::jthread drawing_;
};

}  // namespace tickring::commands
