#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "messages/document/job_json.hpp"
#include "tests/unit/messages/helpers.hpp"

using namespace tickring;
using namespace tickring::testing;
using namespace std::chrono_literals;
using Catch::Contains;

namespace {

job_spec job_with(const std::string& keys) {
  return parse_jobs("jobs: [{name: a, " + keys + "}]", jobs_format::yaml).document.jobs.at(0);
}

std::string document_refusal(const std::string& text) {
  return refusal_of([&] { parse_jobs(text, jobs_format::yaml); });
}

std::string awkward_text(dice& dice) {
  std::string text;
  for (int pieces = dice.between(0, 4); pieces > 0; --pieces) {
    text +=
        dice.pick({"a", "echo", " ",    "  ",  "\n",     "\n",     "\t",     "\r",     "'",    "\"",   "\\",
                   ":", "#",    "-",    "---", "*",      "007",    "null",   "~",      "true", "{",    ",",
                   "|", "?",    "订单", "😀",  "\u00a0", "\u0085", "\u2028", "\ufeff", "\x04", "\x7f", "é"});
  }
  return text;
}

job_action random_action(dice& dice, bool builtin) {
  if (dice.one_in(3)) {
    return script_action{builtin ? script_language::node : script_language::php, awkward_text(dice) + "x\n"};
  }
  if (!builtin) {
    return handler_action{"demo"};
  }
  if (dice.one_in(2)) {
    return shell_action{"x" + awkward_text(dice), awkward_text(dice)};
  }
  return http_action{
      "https://h/?k=${secret:k}#x", "PUT", {{"X-A", "b: c"}}, awkward_text(dice), dice.one_in(2)};
}

job_spec random_job(dice& dice) {
  const std::vector<schedule_spec> schedules{
      {},
      {.kind = schedule_kind::cron, .cron = "* * * * *", .zone = "+08:00"},
      {.kind = schedule_kind::every, .period = 90s},
      {.kind = schedule_kind::delay, .period = 25h},
      {.kind = schedule_kind::at, .at = utc("2027-03-01")},
      {.kind = schedule_kind::startup}};
  job_spec spec{.name = dice.pick({"a", "007", "null", "关闭 订单", "a: b", "- x"}),
                .description = awkward_text(dice),
                .schedule = schedules.at(static_cast<std::size_t>(dice.between(0, 5))),
                .group = dice.pick({"", "billing"}),
                .param = awkward_text(dice),
                .route = static_cast<route_strategy>(dice.between(0, 9)),
                .overlap = static_cast<overlap_policy>(dice.between(0, 6)),
                .queue_limit = dice.between(99, 100),
                .misfire = static_cast<misfire_policy>(dice.between(0, 2)),
                .catch_up_limit = dice.between(99, 100),
                .delivery = static_cast<delivery_policy>(dice.between(0, 1))};
  spec.action = random_action(dice, spec.group.empty());
  if (spec.group.empty()) {
    spec.env = {{dice.pick({"A", "null", "y"}), awkward_text(dice)}};
  }
  if (dice.one_in(2)) {
    spec.owner = "payments";
    spec.after = {"b", "1"};
    spec.after_any = {"c"};
    spec.misfire_threshold = 1500ms;
    spec.executor_wait = 90s;
    spec.timeout = 5min;
    spec.retry = {3, 0s, 1 + dice.between(0, 50) / 10.0, 2h, dice.between(0, 100) / 100.0};
    spec.breaker = breaker_policy{dice.between(2, 3), 1min};
    spec.keep_for = 720h;
    spec.keep_runs = 5;
    spec.paused = dice.one_in(2);
  }
  return spec;
}

template <class Enum>
void check_schema_choices(const boost::json::value& property) {
  constexpr auto names = names_of(Enum{});
  CHECK(property.at("enum") == boost::json::array(names.begin(), names.end()));
}

}  // namespace

TEST_CASE("a document reads back from each form that it is written in") {
  dice dice{4};
  for (int round = 0; round < 600; ++round) {
    const jobs_document document{{{"g", awkward_text(dice), {"HTTP://10.0.0.1:9999"}, "http://{host}:81/up"}},
                                 {random_job(dice)}};
    const auto json = boost::json::serialize(to_json(document));
    INFO(json << "\n" << to_yaml(document));
    REQUIRE(read_document(to_json(document)) == document);
    REQUIRE(parse_jobs(json, jobs_format::json).document == document);
    REQUIRE(parse_jobs(to_yaml(document), jobs_format::yaml).document == document);
    REQUIRE(decode_job(encode_job(document.jobs[0])) == document.jobs[0]);
    REQUIRE(decode_group(encode_group(document.groups[0])) == document.groups[0]);
  }
}

TEST_CASE("what is at its default is not written") {
  CHECK(encode_job(job_with("shell: x, route: round_robin, retry: 0, group: builtin")) ==
        R"({"name":"a","shell":"x"})");
}

TEST_CASE("a stored job is decoded even if today's rules would refuse it") {
  CHECK(decode_job(R"({"name":"a/b","shell":"x","queue_limit":0})").queue_limit == 0);
}

TEST_CASE("short forms and loose spellings") {
  CHECK(job_with("shell: x, retry: 3").retry == retry_policy{.count = 3});
  CHECK(job_with("shell: x, breaker: Yes").breaker == breaker_policy{});
  CHECK(job_with("shell: x, breaker: {}").breaker == breaker_policy{});
  CHECK_FALSE(job_with("shell: x, breaker: false").breaker);
  CHECK(job_with("shell: x, param: 007").param == "007");
  CHECK(job_with("shell: x, route: Least-Recent").route == route_strategy::least_recent);
  CHECK(job_with("shell: x, zone: asia/shanghai").schedule.zone == "Asia/Shanghai");
  CHECK(job_with("shell: x, every: 1.2s").schedule.period == 2s);
  CHECK(job_with("shell: x, cron: '@reboot'").schedule.kind == schedule_kind::startup);
  CHECK(job_with("shell: x, at: 2027-03-01 08:00, zone: Asia/Shanghai").schedule.at == utc("2027-03-01"));
  CHECK(job_with("shell: x, after: b").after == std::vector<std::string>{"b"});
  CHECK(job_with("http: 'http://[::1]/'").action == job_action{http_action{.url = "http://[::1]/"}});
}

TEST_CASE("a bad job is refused with the field and the cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"every: 1s", "jobs[0]: a job needs one of"},
      {"shell: x, handler: h", "handler: a job has only one of"},
      {"shell: x, every: 1s, delay: 1s", "delay: a job has only one of"},
      {"shell: x, timeot: 1s", "did you mean 'timeout'?"},
      {"command: x", "did you mean 'shell'?"},
      {"shell: x, holidays: office", "unknown key 'holidays'"},
      {"shell: x, retry: {cuont: 1}", "retry.cuont: unknown key 'cuont'; did you mean 'count'?"},
      {"shell: x, retry: 1.5", "retry: expected a whole number"},
      {"shell: x, retry: 99999999999", "retry.count: must be from 0 to 1000"},
      {"shell: x, retry: {jitter: 2}", "retry.jitter: must be from 0 to 1"},
      {"shell: x, overlap: skp", "did you mean 'skip'?"},
      {"shell: x, paused: maybe", "paused: expected true or false"},
      {"shell: x, every: 0s", "every: must be at least 1s"},
      {"shell: x, cron: '61 * * * *'", "cron: minute field"},
      {"shell: x, at: 2027-03-01 08:00", "at: '2027-03-01 08:00' has no offset"},
      {"shell: x, after: [a]", "after[0]: a job cannot wait for itself"},
      {"shell: x, param: {a: 1}", "param: expected text (put it in quotes)"},
      {R"(shell: "a\0b")", "shell: holds a NUL"},
      {"shell: x, param: " + std::string((1 << 20) + 1, 'x'), "the limit is 1048576"},
      {"shell: x, env: {A=B: c}", "env.A=B: a variable's name"},
      {"script: x, stdin: y", "stdin: 'stdin' goes only with 'shell'"},
      {"script: {language: php, source: x}", "script.language: the built-in executor runs"},
      {"handler: h", "handler: a handler needs a 'group'"},
      {"http: 'ftp://h'", "http.url: must be a URL"},
      {"http: 'http://h:99999/'", "http.url: the URL's port"},
      {"http: 'http:///x'", "http.url: the URL has no host"},
      {R"(http: {url: 'http://h', headers: {A: "b\r\nC: d"}})", "http.headers.A: may not hold a line break"},
      {"http: {url: 'http://h', headers: {A B: c}}", "not a header's name"}};
  for (const auto& [keys, cause] : cases) {
    CHECK_THAT(document_refusal("jobs: [{name: a, " + keys + "}]"), Contains(cause));
  }
  CHECK_THAT(refusal_of([] { read_job({{"name", "a"}, {"shell", "\xff"}}); }), Contains("not valid UTF-8"));
}

TEST_CASE("names are checked, and counted in characters") {
  std::string longest;
  for (int count = 0; count < 128; ++count) {
    longest += "单";
  }
  CHECK(document_refusal("groups: [{name: " + longest + "}]") == "accepted");
  CHECK_THAT(document_refusal("groups: [{name: x" + longest + "}]"), Contains("up to 128 characters"));
  CHECK_THAT(document_refusal("groups: [{name: a/b}]"), Contains("may not hold '/'"));
  CHECK_THAT(document_refusal("groups: [{name: builtin}]"), Contains("cannot be declared"));
  CHECK_THAT(document_refusal("groups: [{name: a, addresses: ['h:9999']}]"),
             Contains("addresses[0]: must be a URL"));
  CHECK(document_refusal("groups:\n- name: a\n- name: a") ==
        "f:3: groups[1].name: the name 'a' is already used by groups[0]");
}

TEST_CASE("a cycle is refused, however long, and a diamond is not one") {
  CHECK(document_refusal(
            "jobs:\n- {name: a, shell: x, after: [z, b]}\n- {name: b, shell: x, after_any: [a]}") ==
        "f:2: jobs[0].after: these jobs wait for each other: a -> b -> a");
  CHECK(document_refusal("jobs: [{name: a, shell: x, after: [b, c]}, {name: b, shell: x, after: c}, "
                         "{name: c, shell: x}]") == "accepted");
  boost::json::array ring;
  for (int index = 0; index < 2000; ++index) {
    ring.push_back({{"name", index}, {"shell", "x"}, {"after", (index + 1) % 2000}});
  }
  CHECK_THAT(refusal_of([&] { read_document(boost::json::object{{"jobs", ring}}); }),
             Contains("9 -> ... -> 0"));
}

TEST_CASE("the schema and the manual have the reader's keys") {
  const auto parts = boost::json::parse(file_text("docs/jobs.schema.json")).at("$defs");
  const auto manual = file_text("docs/jobs.md");
  for (const auto& [part, keys] : document_keys()) {
    std::vector<std::string_view> described;
    for (const auto& property : parts.at(part).at("properties").as_object()) {
      described.emplace_back(property.key());
      CHECK_THAT(manual, Contains(std::string{property.key()}));
    }
    CHECK(described == keys);
  }
  const auto& job = parts.at("job").at("properties");
  check_schema_choices<route_strategy>(job.at("route"));
  check_schema_choices<overlap_policy>(job.at("overlap"));
  check_schema_choices<misfire_policy>(job.at("misfire"));
  check_schema_choices<delivery_policy>(job.at("delivery"));
  check_schema_choices<script_language>(parts.at("script").at("properties").at("language"));
}

TEST_CASE("the manual's examples are valid") {
  const auto manual = file_text("docs/jobs.md");
  const auto example = [&](const std::string& fence) {
    const auto start = manual.find(fence) + fence.size();
    return manual.substr(start, manual.find("```", start) - start);
  };
  CHECK(parse_jobs(example("```yaml\n"), jobs_format::yaml).document.jobs.size() == 3);
  CHECK(parse_jobs(example("```crontab\n"), jobs_format::crontab).document.jobs.size() == 2);
  CHECK(read_jobs_file("docs/examples/jobs.yaml").document.jobs.size() == 3);
}
