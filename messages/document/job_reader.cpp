// From JSON values to specs. This file knows the keys and their shapes; the rules are in checks.cpp.

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>

#include "messages/document/calendar_dates.hpp"
#include "messages/document/checks.hpp"
#include "messages/document/job_json.hpp"
#include "messages/document/key_reader.hpp"
#include "messages/schedule/words.hpp"
#include "messages/schedule/zone.hpp"
#include "messages/time_text.hpp"

namespace tickring {
namespace {

constexpr auto http_keys = std::to_array<key_reader<http_action>>({
    {"url",
     [](given value, http_action& http) {
       http.url = word_from(value);
     }},
    {"method",
     [](given value, http_action& http) {
       http.method = upper_case(word_from(value));
     }},
    {"headers",
     [](given value, http_action& http) {
       http.headers = text_map_from(value);
     }},
    {"body",
     [](given value, http_action& http) {
       http.body = text_from(value);
     }},
    {"follow_redirects",
     [](given value, http_action& http) {
       http.follow_redirects = flag_from(value);
     }},
});

constexpr auto script_keys = std::to_array<key_reader<script_action>>({
    {"language",
     [](given value, script_action& script) {
       script.language = enum_from<script_language>(value);
     }},
    {"source",
     [](given value, script_action& script) {
       script.source = text_from(value);
     }},
});

constexpr auto retry_keys = std::to_array<key_reader<retry_policy>>({
    {"count",
     [](given value, retry_policy& retry) {
       retry.count = integer_from(value);
     }},
    {"delay",
     [](given value, retry_policy& retry) {
       retry.delay = duration_from(value);
     }},
    {"backoff",
     [](given value, retry_policy& retry) {
       retry.backoff = number_from(value);
     }},
    {"max_delay",
     [](given value, retry_policy& retry) {
       retry.max_delay = duration_from(value);
     }},
    {"jitter",
     [](given value, retry_policy& retry) {
       retry.jitter = number_from(value);
     }},
});

constexpr auto breaker_keys = std::to_array<key_reader<breaker_policy>>({
    {"failures",
     [](given value, breaker_policy& breaker) {
       breaker.failures = integer_from(value);
     }},
    {"pause",
     [](given value, breaker_policy& breaker) {
       breaker.pause = duration_from(value);
     }},
});

constexpr auto discover_keys = std::to_array<key_reader<discovery_spec>>({
    {"eureka",
     [](given value, discovery_spec& source) {
       source.eureka = word_from(value);
     }},
    {"app",
     [](given value, discovery_spec& source) {
       source.app = word_from(value);
     }},
    {"dns",
     [](given value, discovery_spec& source) {
       source.dns = word_from(value);
     }},
    {"port",
     [](given value, discovery_spec& source) {
       source.port = integer_from(value);
     }},
    {"port_metadata",
     [](given value, discovery_spec& source) {
       source.port_metadata = word_from(value);
     }},
});

constexpr auto group_keys = std::to_array<key_reader<group_spec>>({
    {"name",
     [](given value, group_spec& group) {
       group.name = word_from(value);
     }},
    {"description",
     [](given value, group_spec& group) {
       group.description = text_from(value);
     }},
    {"addresses",
     [](given value, group_spec& group) {
       group.addresses = words_from(value);
     }},
    {"health_url",
     [](given value, group_spec& group) {
       group.health_url = word_from(value);
     }},
    {"max_running",
     [](given value, group_spec& group) {
       group.max_running = integer_from(value);
       if (group.max_running < 1) {
         throw input_error("must be at least 1; leave it out for no limit");
       }
     }},
    {"discover",
     [](given value, group_spec& group) {
       group.discover = read_keys(value, discover_keys);
     }},
    {"service",
     [](given value, group_spec& group) {
       group.service = flag_from(value);
     }},
});

struct calendar_draft : calendar_spec {
  std::optional<std::string> ical;
};

constexpr auto calendar_keys = std::to_array<key_reader<calendar_draft>>({
    {"name",
     [](given value, calendar_draft& days) {
       days.name = word_from(value);
     }},
    {"description",
     [](given value, calendar_draft& days) {
       days.description = text_from(value);
     }},
    {"weekdays",
     [](given value, calendar_draft& days) {
       days.weekdays = weekdays_from(value);
     }},
    {"exclude",
     [](given value, calendar_draft& days) {
       days.exclude = days_from(value);
     }},
    {"include",
     [](given value, calendar_draft& days) {
       days.include = days_from(value);
     }},
    {"ical",
     [](given value, calendar_draft& days) {
       days.ical = text_from(value);
     }},
    {"until",
     [](given value, calendar_draft& days) {
       days.until = parse_day(word_from(value));
     }},
});

/// A job while its keys are read, with those that must wait for another key.
struct job_draft : job_spec {
  bool has_action = false;
  std::string at_text;
  std::string start_text;
  std::string end_text;
  std::optional<edge_outcome> wait_for_all;
  std::string input;

  void set_action(job_action chosen) {
    if (std::exchange(has_action, true)) {
      throw input_error("a job has only one of handler, shell, http and script");
    }
    action = std::move(chosen);
  }

  void set_schedule(schedule_kind kind) {
    if (std::exchange(schedule.kind, kind) != schedule_kind::none) {
      throw input_error("a job has only one of cron, every, delay and at");
    }
  }

  void set_period(schedule_kind kind, given value) {
    set_schedule(kind);
    schedule.period = std::chrono::ceil<std::chrono::seconds>(duration_from(value));
  }
};

void read_cron_key(given value, job_draft& job) {
  auto expression = word_from(value);
  if (expression.starts_with('@') && lower_case(expression) == "@reboot") {
    job.set_schedule(schedule_kind::startup);
    return;
  }
  job.set_schedule(schedule_kind::cron);
  job.schedule.cron = std::move(expression);
}

void read_at_key(given value, job_draft& job) {
  job.set_schedule(schedule_kind::at);
  job.at_text = text_from(value);
}

void read_working_day_key(given value, job_draft& job) {
  const auto word = lower_case(word_from(value));
  if (word == "first" || word == "last") {
    job.schedule.working_day = word == "first" ? 1 : -1;
    return;
  }
  job.schedule.working_day = integer_from(value);
  if (job.schedule.working_day == 0) {
    throw input_error("the first working day is 1, and the last is -1 or 'last'");
  }
}

void read_spread_key(given value, job_draft& job) {
  job.schedule.spread = std::chrono::ceil<std::chrono::seconds>(duration_from(value));
}

void read_wait_for_key(given value, job_draft& job) {
  if (!value.is_object()) {
    job.wait_for_all = enum_from<edge_outcome>(value);
    return;
  }
  for (const auto& entry : value.get_object()) {
    job.wait_for[entry.key()] = within(entry.key(), [&] { return enum_from<edge_outcome>(entry.value()); });
  }
}

void read_group_key(given value, job_draft& job) {
  job.group = word_from(value);
  if (lower_case(job.group) == builtin_group_name) {
    job.group.clear();
  }
}

void read_http_key(given value, job_draft& job) {
  job.set_action(value.is_string() ? http_action{.url = word_from(value)} : read_keys(value, http_keys));
}

void read_script_key(given value, job_draft& job) {
  job.set_action(value.is_string() ? script_action{.source = text_from(value)}
                                   : read_keys(value, script_keys));
}

void read_retry_key(given value, job_draft& job) {
  job.retry = value.is_object() ? read_keys(value, retry_keys) : retry_policy{.count = integer_from(value)};
}

void read_breaker_key(given value, job_draft& job) {
  if (value.is_object()) {
    job.breaker = read_keys(value, breaker_keys);
  } else if (flag_from(value)) {
    job.breaker.emplace();
  }
}

constexpr auto job_keys = std::to_array<key_reader<job_draft>>({
    {"name", [](given value, job_draft& job) { job.name = word_from(value); }},
    {"description", [](given value, job_draft& job) { job.description = text_from(value); }},
    {"owner", [](given value, job_draft& job) { job.owner = word_from(value); }},
    {"cron", read_cron_key},
    {"every", [](given value, job_draft& job) { job.set_period(schedule_kind::every, value); }},
    {"delay", [](given value, job_draft& job) { job.set_period(schedule_kind::delay, value); }},
    {"at", read_at_key},
    {"zone", [](given value, job_draft& job) { job.schedule.zone = word_from(value); }},
    {"calendar", [](given value, job_draft& job) { job.schedule.calendar = word_from(value); }},
    {"on_day_off", [](given value, job_draft& job) { job.schedule.on_day_off = enum_from<day_off_policy>(value); }},
    {"working_day", read_working_day_key},
    {"start", [](given value, job_draft& job) { job.start_text = text_from(value); }},
    {"end", [](given value, job_draft& job) { job.end_text = text_from(value); }},
    {"spread", read_spread_key},
    {"after", [](given value, job_draft& job) { job.after = words_from(value); }},
    {"after_any", [](given value, job_draft& job) { job.after_any = words_from(value); }},
    {"wait_for", read_wait_for_key},
    {"group", read_group_key},
    {"node", [](given value, job_draft& job) { job.node = word_from(value); }},
    {"handler", [](given value, job_draft& job) { job.set_action(handler_action{word_from(value)}); }},
    {"shell", [](given value, job_draft& job) { job.set_action(shell_action{text_from(value)}); }},
    {"stdin", [](given value, job_draft& job) { job.input = text_from(value); }},
    {"http", read_http_key},
    {"script", read_script_key},
    {"param", [](given value, job_draft& job) { job.param = text_from(value); }},
    {"env", [](given value, job_draft& job) { job.env = text_map_from(value); }},
    {"route", [](given value, job_draft& job) { job.route = enum_from<route_strategy>(value); }},
    {"overlap", [](given value, job_draft& job) { job.overlap = enum_from<overlap_policy>(value); }},
    {"queue_limit", [](given value, job_draft& job) { job.queue_limit = integer_from(value); }},
    {"priority", [](given value, job_draft& job) { job.priority = integer_from(value); }},
    {"misfire", [](given value, job_draft& job) { job.misfire = enum_from<misfire_policy>(value); }},
    {"misfire_threshold", [](given value, job_draft& job) { job.misfire_threshold = duration_from(value); }},
    {"catch_up_limit", [](given value, job_draft& job) { job.catch_up_limit = integer_from(value); }},
    {"delivery", [](given value, job_draft& job) { job.delivery = enum_from<delivery_policy>(value); }},
    {"timeout", [](given value, job_draft& job) { job.timeout = duration_from(value); }},
    {"retry", read_retry_key},
    {"breaker", read_breaker_key},
    {"alert", [](given value, job_draft& job) { job.alert = words_from(value); }},
    {"deadline", [](given value, job_draft& job) { job.deadline = duration_from(value); }},
    {"keep_for", [](given value, job_draft& job) { job.keep_for = duration_from(value); }},
    {"keep_runs", [](given value, job_draft& job) { job.keep_runs = integer_from(value); }},
    {"paused", [](given value, job_draft& job) { job.paused = flag_from(value); }},
});

void finish_window(job_draft& job) {
  auto& when = job.schedule;
  if (!job.start_text.empty()) {
    when.start = within("start", [&] { return round_up(parse_instant(job.start_text, when.zone)); });
  }
  if (!job.end_text.empty()) {
    when.end = within("end", [&] { return parse_last_second(job.end_text, when.zone); });
  }
}

void finish_edges(job_draft& job) {
  if (job.wait_for_all && job.after.empty() && job.after_any.empty()) {
    throw input_error("'wait_for' goes only with 'after' or 'after_any'", "wait_for");
  }
  if (job.wait_for_all) {
    for (const auto* parents : {&job.after, &job.after_any}) {
      for (const auto& parent : *parents) {
        job.wait_for[parent] = *job.wait_for_all;
      }
    }
  }
  std::erase_if(job.wait_for, [](const auto& edge) { return edge.second == edge_outcome::success; });
}

job_spec finish_job(job_draft&& job) {
  if (!job.has_action) {
    throw input_error("a job needs one of handler, shell, http and script");
  }
  if (auto* shell = std::get_if<shell_action>(&job.action)) {
    shell->input = std::move(job.input);
  } else if (!job.input.empty()) {
    throw input_error("'stdin' goes only with 'shell'", "stdin");
  }
  if (job.schedule.kind == schedule_kind::at) {
    job.schedule.at = within("at", [&] { return round_up(parse_instant(job.at_text, job.schedule.zone)); });
  }
  finish_window(job);
  finish_edges(job);
  return std::move(job);
}

template <class Spec>
std::vector<Spec> read_list(given value, Spec (*read)(given)) {
  std::vector<Spec> specs;
  for (const auto& item : array_from(value)) {
    specs.push_back(within(item_path("", specs.size()), [&] { return read(item); }));
  }
  return specs;
}

constexpr auto top_keys = std::to_array<key_reader<jobs_document>>({
    {"groups",
     [](given value, jobs_document& document) {
       document.groups = read_list(value, read_group);
     }},
    {"calendars",
     [](given value, jobs_document& document) {
       document.calendars = read_list(value, read_calendar);
     }},
    {"channels",
     [](given value, jobs_document& document) {
       document.channels = read_list(value, read_channel);
     }},
    {"jobs",
     [](given value, jobs_document& document) {
       document.jobs = read_list(value, read_job);
     }},
});

}  // namespace

jobs_document read_document(const boost::json::value& value) {
  if (!value.is_object()) {
    throw input_error("a jobs document has the key 'jobs', with the list of jobs under it");
  }
  auto document = read_keys(value, top_keys);
  check_relations(document);
  return document;
}

job_spec read_job(const boost::json::value& value) {
  auto draft = read_keys(value, job_keys);
  if (auto& name = draft.schedule.zone; !name.empty()) {
    name = within("zone", [&] { return zone::named(name).name(); });
  }
  auto spec = finish_job(std::move(draft));
  check_job(spec);
  return spec;
}

group_spec read_group(const boost::json::value& value) {
  auto spec = read_keys(value, group_keys);
  check_group(spec);
  return spec;
}

calendar_spec read_calendar(const boost::json::value& value) {
  auto draft = read_keys(value, calendar_keys);
  check_calendar(draft);
  if (draft.ical) {
    within("ical", [&] { add_icalendar(draft, *draft.ical); });
  }
  return draft;
}

calendar_spec decode_calendar(std::string_view stored) {
  return read_keys(boost::json::parse(stored), calendar_keys);
}

job_spec decode_job(std::string_view stored) {
  std::array<unsigned char, 2048> scratch;
  boost::json::monotonic_resource memory{scratch.data(), scratch.size()};
  return finish_job(read_keys(boost::json::parse(stored, &memory), job_keys));
}

group_spec decode_group(std::string_view stored) {
  return read_keys(boost::json::parse(stored), group_keys);
}

std::map<std::string_view, std::vector<std::string_view>> document_keys() {
  auto keys = channel_document_keys();
  keys.insert({{"document", keys_in(top_keys)},
               {"group", keys_in(group_keys)},
               {"job", keys_in(job_keys)},
               {"http", keys_in(http_keys)},
               {"script", keys_in(script_keys)},
               {"retry", keys_in(retry_keys)},
               {"breaker", keys_in(breaker_keys)},
               {"calendar", keys_in(calendar_keys)},
               {"discover", keys_in(discover_keys)}});
  return keys;
}

}  // namespace tickring
