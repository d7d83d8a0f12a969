#include "actors/executors/builtin/output_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "messages/model/secrets.hpp"
#include "messages/text/text.hpp"

namespace tickring::builtin {
namespace {

constexpr std::size_t max_last_line_bytes = 500;

std::size_t count_lines(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

std::string_view skip_lines(std::string_view text, std::size_t count) {
  for (; count > 0; --count) {
    text.remove_prefix(text.find('\n') + 1);
  }
  return text;
}

/// The length of the longest end of `text` that a secret starts with.
std::size_t secret_start_length(std::string_view text, const text_map& secrets) {
  std::size_t longest = 0;
  for (const auto& [name, value] : secrets) {
    for (auto length = std::min(text.size(), value.size()); length > longest; --length) {
      if (value.starts_with(text.substr(text.size() - length))) {
        longest = length;
        break;
      }
    }
  }
  return longest;
}

}  // namespace

std::string output_log::append(std::string_view bytes) {
  // NULs go first: taking them out later could put a secret back together.
  std::erase(undecided_.append(bytes), '\0');
  auto text = redact_secrets(std::move(undecided_), secrets_);
  const auto decided = text.size() - secret_start_length(text, secrets_);
  undecided_ = text.substr(decided);
  text.resize(decided);
  keep(text);
  return text;
}

void output_log::finish() {
  keep(std::exchange(undecided_, {}));
  trim_tail();
  finished_ = true;
}

void output_log::keep(std::string_view text) {
  lines_ += count_lines(text);
  const auto for_head = text.substr(0, half_bytes - head_.size());
  head_ += for_head;
  tail_ += text.substr(for_head.size());
  if (tail_.size() > 2 * half_bytes) {
    trim_tail();
  }
}

void output_log::trim_tail() {
  const auto excess = tail_.size() - std::min(tail_.size(), half_bytes);
  tail_.erase(0, excess);
  dropped_bytes_ += excess;
}

std::string output_log::gap() const {
  return dropped_bytes_ == 0 ? "" : fmt::format("\n[... {} bytes left out ...]\n", dropped_bytes_);
}

std::string output_log::text() const {
  return clean_text(head_ + gap() + tail_, std::string::npos);
}

std::string output_log::last_line() const {
  auto all = head_ + gap() + tail_;
  all.resize(all.find_last_not_of(" \t\r\n") + 1);
  return clean_text(std::string_view(all).substr(all.find_last_of("\r\n") + 1), max_last_line_bytes);
}

executor_answer output_log::read(int from_line) const {
  const auto seen = static_cast<std::size_t>(std::max(from_line, 1) - 1);
  const auto& end = tail_.empty() ? head_ : tail_;
  const bool has_open_line = finished_ && !end.empty() && end.back() != '\n';
  const auto available = lines_ + (has_open_line ? 1 : 0);
  if (seen >= available) {
    return {.kind = answer_kind::yes, .next_line = from_line};
  }
  const auto lines_before_tail = lines_ - count_lines(tail_);
  std::string text;
  if (seen <= count_lines(head_)) {
    text = std::string(skip_lines(head_, seen)) + gap() + tail_;
  } else if (seen <= lines_before_tail) {
    text = gap() + tail_;
  } else {
    text = skip_lines(tail_, seen - lines_before_tail);
  }
  if (!finished_) {
    text.resize(text.rfind('\n') + 1);
  }
  return {
      .kind = answer_kind::yes,
      .text = clean_text(text, std::string::npos),
      .next_line = static_cast<int>(std::min<std::size_t>(available + 1, std::numeric_limits<int>::max()))};
}

}  // namespace tickring::builtin
