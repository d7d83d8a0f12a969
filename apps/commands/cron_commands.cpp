#include <fmt/core.h>

#include "apps/commands/output.hpp"
#include "apps/commands/terminal.hpp"
#include "apps/server/setting_values.hpp"
#include "messages/schedule/cron.hpp"
#include "messages/time/time_text.hpp"

namespace tickring::commands {
namespace {

/// The expression in a form that a job may have.
std::string checked_expression(const std::string& typed, bool as_xxl_job) {
  try {
    if (as_xxl_job) {
      return clean_cron(typed);
    }
    parse_cron(typed);
    return typed;
  } catch (const cron_error& error) {
    throw input_error(fmt::format("{}\n{}", error.what(), point_at(typed, error)));
  }
}

int show_next_times(const arguments& typed) {
  const auto expression = checked_expression(typed.text("EXPR"), typed.is_on("xxl-job"));
  const auto zone_name = read_zone(typed.find("zone").value_or(local_zone_name()));
  const auto from =
      second_of(typed.has("from") ? parse_instant(typed.text("from"), zone_name) : system_time().now().wall);
  const auto count = typed.count("count", 5, 1, 100'000);
  const schedule timetable({.kind = schedule_kind::cron, .cron = expression, .zone = zone_name}, from,
                           zone_name);

  json::array times;
  std::vector<table_row> rows{{"LOCAL", "UTC"}};
  for (auto due = timetable.next_after(from); due && std::ssize(times) < count;
       due = timetable.next_after(*due)) {
    times.emplace_back(format_time(*due));
    rows.push_back({format_local(*due, zone_name), format_time(*due)});
  }
  if (typed.is_on("json")) {
    print_json(json::object{{"next", times}});
    return exit_ok;
  }
  if (expression != typed.text("EXPR")) {
    print_line("XXL-Job reads this as: " + expression);
  }
  print_line("Runs " + timetable.describe());
  if (times.empty()) {
    print_line("It is never due after " + format_local(from, zone_name) + ".");
  } else {
    print_table(rows);
  }
  return exit_ok;
}

}  // namespace

std::vector<command> cron_commands() {
  const command next{
      "next",
      "Show an expression in plain words, and its coming times",
      {required_argument("EXPR", "Unix cron (5 fields) or Quartz cron (6 or 7), in quotes"),
       {"-z,--zone", "ZONE", "Such as Asia/Shanghai; this machine's unless given"},
       {"--from", "INSTANT", "Show times after this one, instead of after now"},
       {"-n,--count", "N", "How many times to show [5]"},
       {"--xxl-job", "", "Read it as XXL-Job would, which drops parts of a sloppy expression"},
       json_flag},
      {"cron next '0 9 * * mon-fri'", "cron next '0 0 12 L * ?' --zone Asia/Shanghai --count 12 --json"},
      show_next_times};
  return {{.name = "cron",
           .summary = "Try out cron expressions, without a server",
           .examples = next.examples,
           .subcommands = {next}}};
}

}  // namespace tickring::commands
