#include "messages/text/utf8.hpp"

#include <algorithm>

#include "messages/text/text.hpp"

namespace tickring {

std::string_view whole_letters(std::string_view text, std::size_t max_bytes) {
  while (max_bytes > 0 && max_bytes < text.size() && continues_letter(text[max_bytes])) {
    --max_bytes;
  }
  return text.substr(0, max_bytes);
}

std::string one_line(std::string_view text, std::size_t max_bytes) {
  auto line = clean_text(text, max_bytes);
  std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return line;
}

}  // namespace tickring
