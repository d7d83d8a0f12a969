#include "apps/commands/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>
#include <utf8cpp/utf8/unchecked.h>

#include <algorithm>
#include <cstdio>
#include <cwchar>
#include <iostream>

#include "apps/commands/pause_for.hpp"
#include "messages/document/text_file.hpp"
#include "messages/text/text.hpp"

namespace tickring::commands {
namespace {

bool steers_terminal(char32_t letter) {
  const bool reorders_text = (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
  return letter < 0x20 || (letter >= 0x7f && letter <= 0x9f) || reorders_text;
}

std::string spelt_out(std::uint32_t letter) {
  if (letter == '\n') {
    return "\\n";
  }
  return letter <= 0xff ? fmt::format("\\x{:02x}", letter) : fmt::format("\\u{:04x}", letter);
}

std::string valid_utf8(std::string_view text) {
  return clean_text(text, 4 * text.size());
}

std::string escape_controls(std::string_view text, bool keep_layout) {
  const auto valid = valid_utf8(text);
  std::string safe;
  for (auto next = valid.begin(); next != valid.end();) {
    const auto start = next;
    const auto letter = utf8::unchecked::next(next);
    const bool is_layout =
        letter == '\n' || letter == '\t' || (letter == '\r' && next != valid.end() && *next == '\n');
    if (steers_terminal(letter) && !(keep_layout && is_layout)) {
      safe += spelt_out(letter);
    } else {
      safe.append(start, next);
    }
  }
  return safe;
}

/// How many columns `text` takes. A Chinese character takes two.
std::size_t display_width(std::string_view text) {
  const auto valid = valid_utf8(text);
  std::size_t width = 0;
  for (auto next = valid.begin(); next != valid.end();) {
    const int columns = wcwidth(static_cast<wchar_t>(utf8::unchecked::next(next)));
    width += columns < 0 ? 1 : static_cast<std::size_t>(columns);
  }
  return width;
}

}  // namespace

std::string printable(std::string_view text) {
  return escape_controls(text, false);
}

std::string printable_lines(std::string_view text) {
  return escape_controls(text, true);
}

void print_line(std::string_view text) {
  fmt::print("{}\n", printable(text));
}

void print_note(std::string_view text) {
  std::fflush(stdout);
  fmt::print(stderr, "{}\n", printable(text));
}

void print_table(const std::vector<table_row>& rows) {
  std::vector<table_row> shown;
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    auto& cells = shown.emplace_back();
    for (const auto& cell : row) {
      auto& width = widths[cells.size()];
      width = std::max(width, display_width(cells.emplace_back(cell.empty() ? "-" : printable(cell))));
    }
  }
  for (const auto& cells : shown) {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      line += cells[column];
      if (column + 1 < cells.size()) {
        line.append(widths[column] - display_width(cells[column]) + 2, ' ');
      }
    }
    fmt::print("{}\n", line);
  }
}

std::string read_hidden_line(std::string_view prompt) {
  if (isatty(STDIN_FILENO) != 0) {
    const char* typed = getpass(std::string(prompt).c_str());
    return typed == nullptr ? "" : typed;
  }
  std::string line;
  std::getline(std::cin, line);
  if (line.ends_with('\r')) {
    line.pop_back();
  }
  return std::string{without_byte_order_mark(line)};
}

progress_bar::progress_bar(std::string label) : label_(std::move(label)) {
  if (isatty(STDERR_FILENO) != 0) {
    drawing_ = std::jthread([this](const std::stop_token& stop) { draw_until(stop); });
  }
}

void progress_bar::update(std::int64_t done, std::int64_t total) {
  percent_ = total > 0 ? static_cast<int>(std::min(done, total) * 100 / total) : -1;
}

void progress_bar::draw_until(const std::stop_token& stop) const {
  constexpr int cells = 25;
  constexpr int quiet_frames = 3;
  int frame = 0;
  while (pause_for(stop, std::chrono::milliseconds{100})) {
    if (++frame < quiet_frames) {
      continue;
    }
    const int percent = percent_;
    const auto bar = percent < 0 ? std::string(static_cast<std::size_t>(frame % (cells - 2)), ' ') + "<=>"
                                 : std::string(static_cast<std::size_t>(percent * cells / 100), '=');
    fmt::print(stderr, "\r{} [{:<{}}] {}\x1b[K", label_, bar, cells,
               percent < 0 ? fmt::format("{}s", frame / 10) : fmt::format("{}%", percent));
  }
  if (frame >= quiet_frames) {
    fmt::print(stderr, "\r\x1b[K");
  }
}

}  // namespace tickring::commands
