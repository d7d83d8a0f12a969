#include "apps/server/settings.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "apps/server/data_folder.hpp"
#include "messages/input_error.hpp"
#include "messages/schedule/words.hpp"
#include "messages/time_text.hpp"

namespace tickring {
namespace {

struct given_value {
  std::string text;
  std::string origin;  ///< Where it was written, for an error.
};

using given_values = std::map<std::string, given_value>;

const setting& setting_for_key(std::string_view key, const std::string& place) {
  std::string name(key);
  std::ranges::replace(name, '_', '-');
  std::vector<std::string_view> names;
  for (const auto& each : all_settings()) {
    if (each.name == name) {
      return each;
    }
    names.emplace_back(each.name);
  }
  const auto likely = nearest_word(name, names);
  throw input_error(fmt::format(
      "{}: {} is not a setting; {}", place, in_quotes(key),
      likely.empty() ? "`tickring serve --help` lists them" : fmt::format("did you mean '{}'?", likely)));
}

std::string text_of(const toml::node& value, const std::string& origin) {
  if (const auto* text = value.as_string()) {
    return text->get();
  }
  if (const auto* number = value.as_integer()) {
    return std::to_string(number->get());
  }
  if (const auto* truth = value.as_boolean()) {
    return truth->get() ? "true" : "false";
  }
  throw input_error(origin + ": the value must be a string, a whole number, true or false");
}

toml::table parse_config(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) {
    throw input_error(fmt::format("{}: there is no such settings file", file.string()));
  }
  try {
    return toml::parse_file(file.string());
  } catch (const toml::parse_error& error) {
    throw input_error(
        fmt::format("{}:{}: {}", file.string(), error.source().begin.line, error.description()));
  }
}

given_values read_config(const std::filesystem::path& file) {
  given_values values;
  for (const auto& [key, value] : parse_config(file)) {
    const auto place = fmt::format("{}:{}", file.string(), key.source().begin.line);
    const auto& known = setting_for_key(key.str(), place);
    const auto origin = fmt::format("{}: {}", place, key.str());
    auto text = text_of(value, origin);
    if (known.is_path() && text.starts_with("~/")) {
      text = home_folder() / text.substr(2);
    } else if (known.is_path() && !text.empty()) {
      text = file.parent_path() / text;
    }
    if (!values.emplace(known.name, given_value{text, origin}).second) {
      throw input_error(origin + ": it is set twice");
    }
  }
  return values;
}

void check_together(const serve_settings& settings) {
  if (settings.scheduler.scan_interval > settings.scheduler.preread_window) {
    throw input_error(fmt::format("scan-interval ({}) must not be longer than preread-window ({})",
                                  format_duration(settings.scheduler.scan_interval),
                                  format_duration(settings.scheduler.preread_window)));
  }
  if (settings.http.tls_cert.empty() != settings.http.tls_key.empty()) {
    throw input_error("HTTPS needs both tls-cert and tls-key");
  }
  if (settings.cluster_host.empty() != settings.cluster_certs.empty()) {
    throw input_error(
        "remoting runs only with mutual TLS, so it needs both cluster-listen and cluster-certs; "
        "`tickring certs DIR` makes the certificates");
  }
  if (settings.cluster_host.empty() && !settings.cluster_advertise.empty()) {
    throw input_error("cluster-advertise needs cluster-listen");
  }
  if (settings.no_executor_token && settings.scheduler.executor_token) {
    throw input_error("executor-token and no-executor-token are both set; keep one of them");
  }
}

}  // namespace

std::string setting::variable() const {
  auto variable = "TICKRING_" + upper_case(name);
  std::ranges::replace(variable, '-', '_');
  return variable;
}

std::optional<std::string> variable_value(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  if (value == nullptr || *value == '\0') {
    return std::nullopt;
  }
  return value;
}

serve_settings resolve_settings(const text_map& flags) {
  const auto config = flags.contains("config") ? flags.at("config") : variable_value("TICKRING_CONFIG");
  auto given = config ? read_config(*config) : given_values{};

  serve_settings settings;
  settings.scheduler.zone = local_zone_name();
  for (const auto& each : all_settings()) {
    if (flags.contains(each.name)) {
      given[each.name] = {flags.at(each.name), "--" + each.name};
    } else if (const auto value = variable_value(each.variable())) {
      given[each.name] = {*value, each.variable()};
    }
    if (const auto found = given.find(each.name); found != given.end()) {
      try {
        each.set(settings, found->second.text);
      } catch (const input_error& error) {
        throw input_error(fmt::format("{}: {}", found->second.origin, error.what()));
      }
    }
  }
  check_together(settings);
  if (settings.data_dir.empty()) {
    settings.data_dir = default_data_dir();
  }
  settings.data_dir = std::filesystem::absolute(settings.data_dir).lexically_normal();
  return settings;
}

}  // namespace tickring
