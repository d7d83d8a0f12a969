#include "apps/import/source.hpp"

#include <fmt/core.h>

#include <boost/json/value.hpp>
#include <map>
#include <thread>

#include "apps/access/hashing.hpp"
#include "apps/import/snapshot.hpp"
#include "messages/text/words.hpp"

namespace tickring::import {
namespace {

using namespace std::chrono_literals;

/// A live admin rewrites its automatic groups every 30 s.
constexpr duration longest_silence = 35s;
constexpr duration between_pulses = 500ms;

/// The messages are cut, since a page must fit in one request.
constexpr std::string_view select_runs =
    "SELECT id, job_id, executor_address, LEFT(executor_param, 16000) AS executor_param, "
    "executor_sharding_param, trigger_time, trigger_code, handle_time, handle_code, "
    "LEFT(handle_msg, 2000) AS handle_msg, "
    "IF(trigger_code IN (0, 200), NULL, RIGHT(trigger_msg, 500)) AS trigger_msg FROM xxl_job_log";

std::string logged_in_the_last(std::string_view interval) {
  return fmt::format("trigger_time >= (SELECT MAX(trigger_time) FROM xxl_job_log) - INTERVAL {}", interval);
}

}  // namespace

/// What changes while an admin is alive.
struct xxl_source::pulse {
  std::map<std::int64_t, std::int64_t> cursors;
  boost::json::array rewritten;
  std::size_t running_in_scope = 0;
  bool has_overdue_job = false;
  bool has_rewritten_group = false;
};

std::int64_t xxl_source::next_id_of(std::string_view table) {
  // MySQL 8's `information_schema` would give a value that is up to a day old.
  constexpr std::string_view option = " AUTO_INCREMENT=";
  const auto definition =
      cell(reader_.rows(fmt::format("SHOW CREATE TABLE {}", table)).at(0), "create table");
  const auto at = definition.find(option, definition.rfind("\n)"));
  const auto above_rows =
      number_cell(reader_.rows(fmt::format("SELECT MAX(id) AS id FROM {}", table)).at(0), "id") + 1;
  return at == std::string::npos
             ? above_rows
             : std::max<std::int64_t>(above_rows, std::stoll(definition.substr(at + option.size())));
}

boost::json::object xxl_source::read_tables(const progress_report& progress) {
  // `*`, since the columns differ between versions, and between sites that were upgraded by hand.
  const std::vector<std::pair<std::string_view, std::string>> queries{
      {"groups", "SELECT * FROM xxl_job_group ORDER BY id"},
      {"jobs", "SELECT * FROM xxl_job_info ORDER BY id"},
      {"scripts", "SELECT job_id, glue_type, glue_source, add_time FROM xxl_job_logglue ORDER BY id"},
      {"executors",
       "SELECT DISTINCT registry_key, registry_value FROM xxl_job_registry WHERE registry_group = "
       "'EXECUTOR'"},
      {"last_fires",
       fmt::format(
           "SELECT job_id, MAX(trigger_time) AS trigger_time FROM xxl_job_log WHERE {} GROUP BY job_id",
           logged_in_the_last("1 HOUR"))},
      {"open_runs", fmt::format("{} WHERE handle_code = 0 AND trigger_code IN (0, 200) AND {} ORDER BY id",
                                select_runs, logged_in_the_last("7 DAY"))}};
  boost::json::object tables;
  reader_.rows("START TRANSACTION WITH CONSISTENT SNAPSHOT");
  for (const auto& [name, sql] : queries) {
    progress(std::ssize(tables), std::ssize(queries));
    tables[name] = reader_.rows(sql);
  }
  reader_.rows("ROLLBACK");
  tables["next_ids"] = {{"groups", next_id_of("xxl_job_group")},
                        {"jobs", next_id_of("xxl_job_info")},
                        {"runs", next_id_of("xxl_job_log")}};
  return tables;
}

boost::json::array xxl_source::read_users(const progress_report& progress) {
  auto users = reader_.rows("SELECT username, password, role, permission FROM xxl_job_user ORDER BY id");
  std::int64_t done = 0;
  for (auto& user : users) {
    const auto wrapped = access::wrap_old_hash(lower_case(cell(user, "password")));
    user.as_object()["password"] = wrapped.value_or("");
    progress(++done, std::ssize(users));
  }
  return users;
}

boost::json::array xxl_source::read_history(std::int64_t after) {
  return reader_.rows(fmt::format("{} WHERE id > {} ORDER BY id LIMIT 1000", select_runs, after));
}

xxl_source::pulse xxl_source::take_pulse(const std::optional<std::string>& app_name) {
  pulse taken;
  // The database's clock is likelier than ours to agree with the admin's.
  const auto now = number_cell(reader_.rows("SELECT UNIX_TIMESTAMP() AS second_now").at(0), "second_now");
  for (const auto& job :
       reader_.rows("SELECT job.id, trigger_next_time, app_name FROM xxl_job_info job JOIN "
                    "xxl_job_group ON xxl_job_group.id = job_group WHERE trigger_status = 1")) {
    const auto next = number_cell(job, "trigger_next_time");
    taken.cursors[number_cell(job, "id")] = next;
    taken.running_in_scope += !app_name || cell(job, "app_name") == *app_name ? 1 : 0;
    // A live admin moves a cursor before its time, or at its next scan.
    taken.has_overdue_job = taken.has_overdue_job || next / 1000 < now - 1;
  }
  taken.rewritten = reader_.rows("SELECT * FROM xxl_job_group WHERE address_type = 0 ORDER BY id");
  for (const auto& group : taken.rewritten) {
    taken.has_rewritten_group = taken.has_rewritten_group || !cell(group, "update_time").empty();
  }
  taken.rewritten.push_back(reader_.rows("SELECT MAX(id) AS id FROM xxl_job_log"));
  taken.rewritten.push_back(reader_.rows("SELECT MAX(update_time) AS seen FROM xxl_job_registry"));
  return taken;
}

std::optional<std::string> xxl_source::watch(const std::optional<std::string>& app_name, duration at_least,
                                             const progress_report& progress) {
  const auto began = std::chrono::steady_clock::now();
  const auto first = take_pulse(app_name);
  while (true) {
    std::this_thread::sleep_for(between_pulses);
    const auto latest = take_pulse(app_name);
    const auto watched = std::chrono::floor<duration>(std::chrono::steady_clock::now() - began);
    const auto running = std::max(first.running_in_scope, latest.running_in_scope);
    if (running > 0 && (latest.cursors != first.cursors || latest.rewritten != first.rewritten)) {
      return fmt::format(
          "XXL-Job is still at work, and {} of these jobs are running there: stop its admin, or "
          "stop the jobs in it",
          running);
    }
    const bool is_proven = running == 0 || latest.has_overdue_job;
    const auto needed = is_proven ? at_least : std::max(at_least, longest_silence);
    progress(watched.count(), needed.count());
    if (watched < needed) {
      continue;
    }
    if (is_proven || latest.has_rewritten_group) {
      return std::nullopt;
    }
    return "nothing in this database shows whether XXL-Job's admin has stopped, since no job has come due: "
           "if it has, add --force";
  }
}

}  // namespace tickring::import
