#include "messages/model/executor_log.hpp"

#include <sstream>

#include "messages/model/secrets.hpp"
#include "messages/text/text.hpp"

namespace tickring {

std::optional<executor_question> question_for_log(const run& whole, const dispatch& part, int from_line) {
  if (part.address.empty() || part.state == run_state::planned) {
    return std::nullopt;
  }
  return executor_question{.kind = question_kind::log,
                           .job = whole.job,
                           .dispatch = part.id,
                           .start_at = part.start_at,
                           .from_line = from_line};
}

std::string presentable_log(std::string text, const text_map& secrets) {
  // Shorter lines of a secret, such as a lone brace, say nothing and would garble every log.
  constexpr std::size_t shortest_secret_line = 8;
  text = redact_secrets(std::move(text), secrets);
  // A read may start or end inside a secret of several lines, so each of its lines is hidden too.
  for (const auto& [name, value] : secrets) {
    if (value.find('\n') == std::string::npos) {
      continue;
    }
    std::istringstream lines(value);
    for (std::string line; std::getline(lines, line);) {
      if (line.size() >= shortest_secret_line) {
        text = redact_secrets(std::move(text), {{name, line}});
      }
    }
  }
  return clean_text(text, text.size());
}

}  // namespace tickring
