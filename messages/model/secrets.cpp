#include "messages/model/secrets.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "messages/text/input_error.hpp"

namespace tickring {
namespace {

constexpr std::string_view reference_start = "${secret:";

/// Returns `text` with each reference replaced by `value_of(name)`.
template <class Lookup>
std::string replace_references(std::string_view text, const Lookup& value_of) {
  std::string replaced;
  while (true) {
    const auto start = text.find(reference_start);
    const auto end = start == std::string_view::npos ? start : text.find('}', start);
    if (end == std::string_view::npos) {
      return replaced.append(text);
    }
    const auto name_start = start + reference_start.size();
    replaced.append(text.substr(0, start));
    replaced.append(value_of(std::string(text.substr(name_start, end - name_start))));
    text.remove_prefix(end + 1);
  }
}

}  // namespace

std::vector<std::string> secrets_used_by(const job_spec& spec) {
  std::set<std::string> names;
  const auto collect = [&names](std::string_view text) {
    replace_references(text, [&names](std::string name) { return *names.insert(std::move(name)).first; });
  };
  collect(spec.param);
  for (const auto& [variable, value] : spec.env) {
    collect(value);
  }
  if (const auto* http = std::get_if<http_action>(&spec.action)) {
    collect(http->url);
    collect(http->body);
    for (const auto& [header, value] : http->headers) {
      collect(value);
    }
  }
  return {names.begin(), names.end()};
}

std::vector<std::string> secrets_used_by(const channel_spec& spec) {
  return secrets_used_by(job_spec{.param = spec.url + "\n" + spec.username + "\n" + spec.secret});
}

std::string fill_secrets(std::string_view text, const text_map& secrets) {
  return replace_references(text, [&secrets](const std::string& name) {
    const auto found = secrets.find(name);
    if (found == secrets.end()) {
      throw input_error("the secret '" + name + "' is not granted to the job's group, or has no value");
    }
    return found->second;
  });
}

std::string redact_secrets(std::string text, const text_map& secrets) {
  for (const auto& [name, value] : secrets) {
    boost::replace_all(text, value, std::string(reference_start) + name + "}");
  }
  return text;
}

}  // namespace tickring
