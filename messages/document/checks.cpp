#include "messages/document/checks.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <bit>
#include <set>
#include <unordered_map>

#include "messages/document/values.hpp"
#include "messages/schedule/cron.hpp"
#include "messages/schedule/words.hpp"
#include "messages/schedule/zone.hpp"
#include "messages/time_text.hpp"

namespace tickring {
namespace {

constexpr std::size_t max_line_bytes = 8 << 10;
constexpr std::size_t max_note_bytes = 64 << 10;
/// Linux takes no longer argument or variable than 128 KB.
constexpr std::size_t max_argument_bytes = 120 << 10;
constexpr std::size_t max_list_items = 10'000;

void require(bool holds, std::string_view field, std::string_view cause) {
  if (!holds) {
    throw inside(field, input_error(std::string{cause}));
  }
}

template <class Number>
void check_range(Number value, Number min, Number max, std::string_view field) {
  if (!(value >= min && value <= max)) {
    require(false, field, fmt::format("must be from {} to {}", min, max));
  }
}

void check_at_least(std::optional<duration> value, duration min, std::string_view field) {
  if (value && *value < min) {
    require(false, field, "must be at least " + format_duration(min));
  }
}

void check_count(std::size_t count, std::string_view field) {
  require(count <= max_list_items, field, "may have up to 10000 entries");
}

void check_text(std::string_view text, std::size_t max_bytes, std::string_view field) {
  if (text.size() > max_bytes) {
    require(false, field, fmt::format("is {} bytes long, and the limit is {}", text.size(), max_bytes));
  }
  require(text.find('\0') == std::string_view::npos, field, "holds a NUL character");
  require(utf8::is_valid(text.begin(), text.end()), field, "is not valid UTF-8");
}

void check_line(std::string_view text, std::string_view field) {
  check_text(text, max_line_bytes, field);
  const auto is_control = [](unsigned char byte) {
    return (byte < ' ' && byte != '\t') || byte == 0x7F;
  };
  require(std::ranges::none_of(text, is_control), field, "may not hold a line break or a control character");
}

void check_name(std::string_view name, std::string_view field) {
  require(!name.empty(), field, "a name is needed");
  check_line(name, field);
  std::size_t characters = 0;
  for (const auto* at = name.begin(); at != name.end(); ++characters) {
    const auto character = utf8::unchecked::next(at);
    require(character != '\t' && (character < 0x80 || character > 0x9F), field,
            "a name may not hold a control character");
  }
  require(characters <= max_name_characters, field, "a name may have up to 128 characters");
  require(name.find('/') == std::string_view::npos, field, "a name may not hold '/'");
  require(name != "." && name != "..", field, "'.' and '..' cannot be names, as no URL can hold them");
  require(name == trimmed(name), field, "a name may not start or end with a space");
}

bool has_only(std::string_view text, std::string_view punctuation) {
  return !text.empty() && std::ranges::all_of(text, [&](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || punctuation.find(letter) != std::string_view::npos;
  });
}

void check_action(const handler_action& handler, bool builtin) {
  require(!handler.name.empty(), "handler", "a handler's name is needed");
  check_line(handler.name, "handler");
  require(!builtin, "handler", "a handler needs a 'group': the app name that its executors register under");
}

void check_action(const shell_action& shell, bool builtin) {
  require(!trimmed(shell.command).empty(), "shell", "the command is empty");
  check_text(shell.command, builtin ? max_argument_bytes : max_script_bytes, "shell");
  check_text(shell.input, max_param_bytes, "stdin");
}

void check_action(const http_action& http, bool builtin) {
  const bool calls_service = http.url.starts_with("lb://");
  require(builtin || !calls_service, "http.url", "only the built-in executor calls a service; drop 'group'");
  check_url(calls_service ? "http" + http.url.substr(2) : http.url, "http.url");
  require(has_only(http.method, "-") && http.method.size() <= 32, "http.method",
          "must be a method such as GET or POST");
  check_count(http.headers.size(), "http.headers");
  for (const auto& [name, value] : http.headers) {
    const auto field = "http.headers." + name;
    require(has_only(name, "!#$%&'*+-.^_`|~") && name.size() <= 256, field, "this is not a header's name");
    check_line(value, field);
  }
  check_text(http.body, max_script_bytes, "http.body");
}

void check_action(const script_action& script, bool builtin) {
  require(!trimmed(script.source).empty(), "script.source", "the script's source is needed");
  check_text(script.source, max_script_bytes, "script.source");
  require(!builtin || script.language == script_language::shell ||
              script.language == script_language::python || script.language == script_language::node,
          "script.language",
          "the built-in executor runs shell, python and node; other languages need a 'group'");
}

void check_channel_url(std::string_view url, std::string_view field, const std::string& protocol) {
  if (url.starts_with("${secret:")) {
    check_line(url, field);
  } else {
    check_url(url, field, protocol);
  }
}

void check_env(const job_spec& spec) {
  check_count(spec.env.size(), "env");
  for (const auto& [name, value] : spec.env) {
    check_variable(name, value);
  }
}

bool names_every_day(const cron_pattern& pattern) {
  const bool every_date = std::popcount(pattern.days) == 31;
  const bool every_weekday = std::popcount(pattern.weekdays) == 7 && pattern.week == 0;
  return pattern.either_day ? every_date || every_weekday : every_date && every_weekday;
}

void check_working_days(const schedule_spec& schedule) {
  const bool has_calendar = !schedule.calendar.empty();
  const bool is_cron = schedule.kind == schedule_kind::cron;
  if (has_calendar) {
    check_name(schedule.calendar, "calendar");
  }
  if (schedule.on_day_off != day_off_policy::skip) {
    require(has_calendar, "on_day_off", "'on_day_off' needs a 'calendar'");
    require(is_cron || schedule.kind == schedule_kind::at, "on_day_off",
            "only the times of 'cron' and 'at' can move to another day");
    require(schedule.working_day == 0, "on_day_off", "a 'working_day' is never a day off; drop one of them");
  }
  if (schedule.working_day != 0) {
    check_range(schedule.working_day, -31, 31, "working_day");
    require(has_calendar, "working_day", "'working_day' needs a 'calendar'");
    require(is_cron && names_every_day(parse_cron(schedule.cron)), "working_day",
            "'working_day' picks the day, so it needs a 'cron' that names no day, such as \"0 9 * * *\"");
  }
}

void check_window(const schedule_spec& schedule) {
  const bool has_times = schedule.kind != schedule_kind::none && schedule.kind != schedule_kind::startup;
  constexpr std::string_view needs_times =
      "this narrows a schedule, so it needs 'cron', 'every', 'delay' or 'at'";
  require(has_times || schedule.calendar.empty(), "calendar", needs_times);
  require(has_times || !schedule.start, "start", needs_times);
  require(has_times || !schedule.end, "end", needs_times);
  require(!schedule.start || !schedule.end || schedule.start <= schedule.end, "end", "it is before 'start'");
  require((has_times && schedule.kind != schedule_kind::delay) || schedule.spread.count() == 0, "spread",
          "'spread' goes with 'cron', 'every' or 'at'");
}

void check_schedule(const schedule_spec& schedule) {
  if (schedule.kind == schedule_kind::cron) {
    within("cron", [&] { parse_cron(schedule.cron); });
  }
  if (schedule.kind == schedule_kind::every || schedule.kind == schedule_kind::delay) {
    check_at_least(schedule.period, std::chrono::seconds{1},
                   schedule.kind == schedule_kind::every ? "every" : "delay");
  }
  if (!schedule.zone.empty()) {
    within("zone", [&] { zone::named(schedule.zone); });
  }
  check_window(schedule);
  check_working_days(schedule);
}

void check_parents(const job_spec& spec, const std::vector<std::string>& parents, std::string_view key) {
  check_count(parents.size(), key);
  std::set<std::string_view> seen;
  for (const auto& parent : parents) {
    const auto field = item_path(key, seen.size());
    check_name(parent, field);
    require(parent != spec.name, field, "a job cannot wait for itself");
    require(seen.insert(parent).second, field, "this job is listed twice");
  }
}

void check_awaited_outcomes(const job_spec& spec) {
  std::set<std::string_view> parents(spec.after.begin(), spec.after.end());
  parents.insert(spec.after_any.begin(), spec.after_any.end());
  for (const auto& [parent, outcome] : spec.wait_for) {
    require(parents.contains(parent), "wait_for." + parent, "this job is not in 'after' or 'after_any'");
  }
}

void check_policies(const job_spec& spec) {
  constexpr duration shortest{1};
  check_range(spec.queue_limit, 1, 1'000'000, "queue_limit");
  check_range(spec.priority, -1000, 1000, "priority");
  check_range(spec.catch_up_limit, 1, 1'000'000, "catch_up_limit");
  check_at_least(spec.misfire_threshold, std::chrono::seconds{1}, "misfire_threshold");
  check_at_least(spec.timeout, shortest, "timeout");
  check_range(spec.retry.count, 0, 1000, "retry.count");
  check_range(spec.retry.backoff, 1.0, 100.0, "retry.backoff");
  check_range(spec.retry.jitter, 0.0, 1.0, "retry.jitter");
  if (spec.breaker) {
    check_range(spec.breaker->failures, 1, 1'000'000, "breaker.failures");
    check_at_least(spec.breaker->pause, std::chrono::seconds{1}, "breaker.pause");
  }
  check_at_least(spec.deadline, std::chrono::seconds{1}, "deadline");
  if (spec.alert) {
    check_count(spec.alert->size(), "alert");
    for (std::size_t index = 0; index < spec.alert->size(); ++index) {
      check_name((*spec.alert)[index], item_path("alert", index));
    }
  }
  check_at_least(spec.keep_for, std::chrono::seconds{1}, "keep_for");
  check_range(spec.keep_runs.value_or(1), 1, 1'000'000'000, "keep_runs");
}

void check_discovery(const group_spec& spec) {
  const auto& source = *spec.discover;
  require(spec.addresses.empty(), "discover", "a group has 'addresses' or 'discover', not both");
  require(source.eureka.empty() != source.dns.empty(), "discover", "give one of 'eureka' and 'dns'");
  check_range(source.port, 0, 65535, "discover.port");
  check_line(source.app, "discover.app");
  check_line(source.port_metadata, "discover.port_metadata");
  if (source.dns.empty()) {
    for (const auto url : pieces_of(source.eureka, ", ")) {
      check_url(url, "discover.eureka");
    }
  } else {
    require(has_only(source.dns, ".-_") && source.dns.size() <= 254, "discover.dns",
            "must be a host name alone; the port goes in 'port'");
    require(source.app.empty(), "discover.app", "'app' is for Eureka; drop it");
  }
}

using name_index = std::unordered_map<std::string_view, std::size_t>;

template <class Spec>
name_index index_by_name(const std::vector<Spec>& specs, std::string_view list) {
  name_index index;
  index.reserve(specs.size());
  for (const auto& spec : specs) {
    if (const auto [first, is_new] = index.emplace(spec.name, index.size()); !is_new) {
      require(false, item_path(list, index.size()) + ".name",
              fmt::format("the name {} is already used by {}", in_quotes(spec.name),
                          item_path(list, first->second)));
    }
  }
  return index;
}

/// A job on the way from a child up to its ancestors, and how many of its parents have been followed.
struct ancestry_step {
  std::size_t job;
  std::size_t followed = 0;
};

[[noreturn]] void refuse_cycle(const std::vector<job_spec>& jobs, const std::vector<ancestry_step>& path,
                               std::size_t repeated) {
  constexpr std::size_t most_shown = 10;
  const auto start = std::ranges::find(path, repeated, &ancestry_step::job);
  std::vector<std::string_view> names;
  for (auto step = start; step != path.end() && names.size() <= most_shown; ++step) {
    names.push_back(names.size() < most_shown ? std::string_view{jobs[step->job].name} : "...");
  }
  const bool by_after = start->followed <= jobs[repeated].after.size();
  throw input_error(
      fmt::format("these jobs wait for each other: {} -> {}", fmt::join(names, " -> "), names.front()),
      item_path("jobs", repeated) + (by_after ? ".after" : ".after_any"));
}

/// Depth first, with a stack of its own: a chain may be as long as the document.
void check_no_cycle(const std::vector<job_spec>& jobs, const name_index& index) {
  enum class visit { not_yet, open, done };
  std::vector<visit> visits(jobs.size(), visit::not_yet);
  std::vector<ancestry_step> path;
  for (std::size_t root = 0; root < jobs.size(); ++root) {
    if (visits[root] == visit::not_yet) {
      path.push_back({root});
    }
    while (!path.empty()) {
      const auto [current, next] = path.back();
      const auto& spec = jobs[current];
      if (next == spec.after.size() + spec.after_any.size()) {
        visits[current] = visit::done;
        path.pop_back();
        continue;
      }
      visits[current] = visit::open;
      ++path.back().followed;
      const auto parent =
          index.find(next < spec.after.size() ? spec.after[next] : spec.after_any[next - spec.after.size()]);
      const auto state = parent == index.end() ? visit::done : visits[parent->second];
      if (state == visit::open) {
        refuse_cycle(jobs, path, parent->second);
      }
      if (state == visit::not_yet) {
        path.push_back({parent->second});
      }
    }
  }
}

}  // namespace

void check_variable(const std::string& name, const std::string& value) {
  const auto field = "env." + name;
  require(has_only(name, "_") && name.find_first_of(digit_chars) != 0 && name.size() <= 256, field,
          "a variable's name has letters, digits and '_', and does not start with a digit");
  check_text(value, max_argument_bytes, field);
}

void check_job(const job_spec& spec) {
  check_name(spec.name, "name");
  check_text(spec.description, max_note_bytes, "description");
  check_line(spec.owner, "owner");
  check_schedule(spec.schedule);
  check_parents(spec, spec.after, "after");
  check_parents(spec, spec.after_any, "after_any");
  check_awaited_outcomes(spec);
  if (!spec.group.empty()) {
    check_name(spec.group, "group");
  }
  if (!spec.node.empty()) {
    require(spec.group.empty(), "node", "'node' is for the built-in executor; drop it or 'group'");
    check_name(spec.node, "node");
  }
  std::visit([&](const auto& action) { check_action(action, spec.group.empty()); }, spec.action);
  check_text(spec.param, max_param_bytes, "param");
  check_env(spec);
  check_policies(spec);
}

void check_group(const group_spec& spec) {
  check_name(spec.name, "name");
  require(lower_case(spec.name) != builtin_group_name, "name",
          "'builtin' is the server's own executor, and cannot be declared");
  check_text(spec.description, max_note_bytes, "description");
  check_count(spec.addresses.size(), "addresses");
  check_range(spec.max_running, 0, 1'000'000, "max_running");
  std::set<std::string_view> seen;
  for (const auto& address : spec.addresses) {
    const auto field = item_path("addresses", seen.size());
    check_url(address, field);
    require(seen.insert(address).second, field, "this address is listed twice");
  }
  if (!spec.health_url.empty()) {
    check_url(spec.health_url, "health_url");
  }
  if (spec.discover) {
    check_discovery(spec);
  }
  require(!spec.service || spec.discover || !spec.addresses.empty(), "service",
          "a service needs 'discover' or 'addresses'");
}

/// The URL is never shown: it may hold a password.
void check_url(std::string_view url, std::string_view field, const std::string& protocol) {
  check_line(url, field);
  const auto scheme = lower_case(url.substr(0, url.find("://")));
  require((scheme == protocol || scheme == protocol + "s") && url.size() > scheme.size(), field,
          fmt::format("must be a URL that starts with {0}:// or {0}s://", protocol));
  require(url.find_first_of(blank_chars) == std::string_view::npos, field,
          "a URL may not hold a space; write %20");
  auto host = url.substr(scheme.size() + 3);
  host = host.substr(0, host.find_first_of("/?#"));
  host.remove_prefix(host.rfind('@') + 1);
  require(!host.empty() && !host.starts_with(':'), field, "the URL has no host");
  const auto colon = host.rfind(':');
  if (colon != std::string_view::npos && host.find_first_of("]}", colon) == std::string_view::npos) {
    const auto port = host.substr(colon + 1);
    require(port.find_first_not_of(digit_chars) == std::string_view::npos &&
                (port.size() < 5 || (port.size() == 5 && port <= "65535")),
            field, "the URL's port must be a number up to 65535");
  }
}

void check_mail_address(std::string_view address, std::string_view field) {
  const auto at = address.find('@');
  require(at != std::string_view::npos && address.size() <= 254 &&
              has_only(address.substr(0, at), ".!#$%&'*+-/=?^_`{|}~") &&
              has_only(address.substr(at + 1), ".-"),
          field, "must be one e-mail address, such as ops@example.com; several go in a list");
}

void check_channel(const channel_spec& spec) {
  check_name(spec.name, "name");
  if (spec.kind == channel_kind::email) {
    require(!spec.to.empty(), "email.to", "an address is needed");
    check_count(spec.to.size(), "email.to");
    for (std::size_t index = 0; index < spec.to.size(); ++index) {
      check_mail_address(spec.to[index], item_path("email.to", index));
    }
    if (!spec.from.empty()) {
      check_mail_address(spec.from, "email.from");
    }
    if (spec.url.empty()) {
      require(spec.username.empty() && spec.secret.empty() && spec.tls, "email.smtp",
              "'username', 'password' and 'tls' go only with 'smtp'");
    } else {
      check_channel_url(spec.url, "email.smtp", "smtp");
    }
    check_line(spec.username, "email.username");
    check_line(spec.secret, "email.password");
  } else if (spec.kind == channel_kind::amqp) {
    check_channel_url(spec.url, "amqp.url", "amqp");
    check_text(spec.exchange, 255, "amqp.exchange");
    check_text(spec.routing_key, 255, "amqp.routing_key");
  } else {
    check_channel_url(spec.url, name_of(spec.kind), "http");
    check_line(spec.secret, "secret");
  }
}

void check_calendar(const calendar_spec& spec) {
  check_name(spec.name, "name");
  check_text(spec.description, max_note_bytes, "description");
  require(spec.weekdays != 0, "weekdays", "at least one weekday must be a working day");
  for (const auto day : spec.include) {
    if (std::ranges::binary_search(spec.exclude, day)) {
      require(false, "include", format_day(day) + " is in 'exclude' too");
    }
  }
}

void check_relations(const jobs_document& document) {
  index_by_name(document.groups, "groups");
  index_by_name(document.calendars, "calendars");
  index_by_name(document.channels, "channels");
  check_no_cycle(document.jobs, index_by_name(document.jobs, "jobs"));
}

}  // namespace tickring
