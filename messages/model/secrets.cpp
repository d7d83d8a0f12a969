#include "messages/model/secrets.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "messages/model/escaping.hpp"
#include "messages/model/references.hpp"
#include "messages/text/input_error.hpp"
#include "messages/text/url.hpp"
#include "messages/text/words.hpp"

namespace tickring {
namespace {

/// These mean nothing in a path, except that a secret may be several of its steps.
constexpr std::string_view kept_in_path = "/:@!$&'()*+,;=";

std::string percent_encoded(std::string_view value, std::string_view kept = {}) {
  std::string encoded;
  while (!value.empty()) {
    const auto to_escape = value.substr(0, value.find_first_of(kept));
    value.remove_prefix(to_escape.size());
    encoded.append(escaped_for(text_place::url, to_escape)).append(take_while(value, kept));
  }
  return encoded;
}

/// The longest stretch of ASCII letters and digits.
std::string_view longest_word_of(std::string_view line) {
  const auto is_plain = [](char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
  };
  std::string_view longest;
  while (line.size() > longest.size()) {
    const std::string_view word(line.begin(), std::ranges::find_if_not(line, is_plain));
    longest = word.size() > longest.size() ? word : longest;
    line.remove_prefix(std::min(word.size() + 1, line.size()));
  }
  return longest;
}

/// Each of a value's `texts_to_hide` has the words of at least one of its lines unchanged. Looking for those
/// is far quicker than making the texts, which would be done for every secret at each result.
bool may_show_secret(std::string_view text, std::string_view value) {
  const auto lines = pieces_of(value, "\r\n");
  return lines.empty() || std::ranges::any_of(lines, [text](std::string_view line) {
           return text.find(longest_word_of(line)) != std::string_view::npos;
         });
}

}  // namespace

std::vector<std::string> secrets_used_by(const job_spec& spec) {
  std::set<std::string> names;
  for_each_template(spec, [&names](const std::string& /*field*/, std::string_view text) {
    for (const auto& named : references_in(text)) {
      if (named.kind == reference_kind::secret) {
        names.emplace(named.name);
      }
    }
  });
  return {names.begin(), names.end()};
}

std::vector<std::string> secrets_used_by(const channel_spec& spec) {
  return secrets_used_by(job_spec{.param = spec.url + "\n" + spec.username + "\n" + spec.secret});
}

std::string why_secret_is_missing(const std::string& name) {
  return "the secret '" + name +
         "' is not granted to the job's group, or has no value, or the server lacks the key of its value";
}

std::string fill_secrets(std::string_view text, const text_map& secrets) {
  return replace_references(text, [&secrets](const reference& named) {
    if (named.kind != reference_kind::secret) {
      return std::string(named.whole);
    }
    const std::string name(named.name);
    const auto found = secrets.find(name);
    if (found == secrets.end()) {
      throw input_error(why_secret_is_missing(name));
    }
    return found->second;
  });
}

std::string secret_in_url(std::string_view url, const reference& named, const text_map& secrets) {
  auto value = fill_secrets(named.whole, secrets);
  // The references are blanked out, so that nothing in their names is taken for a delimiter.
  const auto shape =
      replace_references(url, [](const reference& any) { return std::string(any.whole.size(), 'x'); });
  const auto [start, host_start, end] = authority_in(shape);
  const auto before = std::string_view(shape).substr(0, named.offset);
  if (named.offset < host_start) {
    // With no colon around it, it may be `USER:PASSWORD`.
    return percent_encoded(value, shape.find(':', start) < host_start ? "" : ":");
  }
  if (named.offset < end) {
    return value;  // It is the host, or the whole URL.
  }
  if (before.find('?') == std::string_view::npos) {
    return percent_encoded(value, kept_in_path);
  }
  const bool follows_a_name = before.find('=', before.find_last_of("?&")) != std::string_view::npos;
  return percent_encoded(value, follows_a_name ? "" : "=&");
}

std::string fill_secrets_in_url(std::string_view url, const text_map& secrets) {
  return replace_references(url, [&](const reference& named) {
    return named.kind == reference_kind::secret ? secret_in_url(url, named, secrets)
                                                : std::string(named.whole);
  });
}

void refuse_secret_in_command(const job_action& action) {
  const auto* shell = std::get_if<shell_action>(&action);
  const auto* script = std::get_if<script_action>(&action);
  if (shell == nullptr && script == nullptr) {
    return;
  }
  for (const auto& named : references_in(shell != nullptr ? shell->command : script->source)) {
    // A shell's own `${secret:-default}` and `${secret:0:4}` are about a variable of that name.
    const bool is_shell_syntax = named.name.find_first_of("-=?+ $") == 0 ||
                                 named.name.find_first_not_of("0123456789:- ") == std::string_view::npos;
    if (named.kind == reference_kind::secret && !is_shell_syntax) {
      throw input_error("a secret is not filled in here, where other users could see it; put " +
                            in_quotes(named.whole) + " in 'env', and use that variable",
                        shell != nullptr ? "shell" : "script.source");
    }
  }
}

std::vector<hidden_text> texts_to_hide(const text_map& secrets) {
  constexpr std::size_t shortest_telling_line = 4;
  std::vector<hidden_text> hidden;
  for (const auto& [name, value] : secrets) {
    const auto shown = "${secret:" + name + "}";
    // A server may quote the URL that it was called with.
    for (const auto& form : std::set{value, percent_encoded(value), percent_encoded(value, kept_in_path)}) {
      hidden.push_back({form, shown});
    }
    const auto lines = pieces_of(value, "\r\n");
    for (const auto line : lines) {
      const auto text = trimmed(line);
      if (text != value && (text.size() >= shortest_telling_line || lines.size() == 1)) {
        hidden.push_back({std::string(text), shown});
      }
    }
  }
  return hidden;
}

std::string redact_secrets(std::string text, const text_map& secrets) {
  if (secrets.empty() || text.empty()) {
    return text;
  }
  std::erase(text, '\0');
  text_map suspected;
  std::ranges::copy_if(secrets, std::inserter(suspected, suspected.end()),
                       [&text](const auto& secret) { return may_show_secret(text, secret.second); });
  secret_filter filter(texts_to_hide(suspected));
  text = filter.pass(text);
  return text += filter.finish();
}

}  // namespace tickring
