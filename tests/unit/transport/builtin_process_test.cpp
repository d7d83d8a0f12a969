#include <sys/wait.h>

#include <csignal>
#include <fstream>

#include "tests/unit/transport/fake_server.hpp"
#include "tests/unit/transport/network_fixture.hpp"

using namespace tickring;
using namespace tickring::testing;
using Catch::Contains;

namespace {

job_spec shell(const std::string& command) {
  return {.action = shell_action{command}};
}

/// A zombie that nobody reaps, as in a container, counts as gone.
bool is_gone(const std::string& process) {
  std::string status;
  std::getline(std::ifstream("/proc/" + std::to_string(std::stoi(process)) + "/stat"), status);
  return status.empty() || status.find(") Z ") != std::string::npos;
}

struct builtin_fixture : network_fixture {
  /// Waits for the run to print a line.
  std::string log_of(dispatch_id id) const {
    const executor_question question{.kind = question_kind::log, .dispatch = id};
    REQUIRE(eventually([&] { return !ask(question).text.empty(); }));
    return ask(question).text;
  }

  dispatch_memory recall(dispatch_id id, due_time start_at = due_time::max()) const {
    return ask({.kind = question_kind::recall, .dispatch = id, .start_at = start_at}).memory;
  }

  bool is_spooled(dispatch_id id) const {
    return exists(options.spool_dir / std::to_string(id));
  }
};

}  // namespace

TEST_CASE_METHOD(builtin_fixture, "a command gets its input and variables, and nothing of the server's") {
  setenv("TICKRING_ADMIN_TOKEN", "classified", 1);
  setenv("DB_PASSWORD", "classified", 1);
  connect();
  const auto result = run({.name = "nightly",
                           .action = shell_action{"cat; env; echo ${#KEY} >&2", "typed\n"},
                           .param = "$(echo injected)",
                           .env = {{"KEY", "${secret:key}"}}});
  CHECK(result.kind == result_kind::succeeded);
  CHECK(result.output.starts_with("typed\n"));
  CHECK(result.output.ends_with("\n7\n"));
  for (const auto* line :
       {"TICKRING_RUN_ID=1101", "TICKRING_JOB=nightly", "TICKRING_ATTEMPT=1",
        "TICKRING_DUE_AT=2027-03-01T00:00:00Z", "TICKRING_SHARD_INDEX=0", "TICKRING_SHARD_TOTAL=1",
        "TICKRING_PARAM=$(echo injected)", "KEY=${secret:key}"}) {
    CHECK_THAT(result.output, Contains(std::string("\n") + line + "\n"));
  }
  CHECK_THAT(result.output, !Contains("classified"));
}

TEST_CASE_METHOD(builtin_fixture, "a command starts with no stray descriptors and ordinary signals") {
  const reserved_port left_open_on_exec;
  connect();
  CHECK(run(shell("ls /proc/$$/fd; true")).output == "0\n1\n2\n");
  CHECK(run(shell("kill -TERM $$; echo survived")).message == "ended by signal 15 (Terminated)");
}

TEST_CASE_METHOD(builtin_fixture, "a failure gives the exit code and the last line") {
  connect();
  const auto result = run(shell("echo first; echo bad password hunter2 >&2; echo; exit 3"));
  CHECK(result.kind == result_kind::failed);
  CHECK(result.message == "exit code 3: bad password ${secret:key}");
  CHECK_THAT(run({.action = shell_action{"true"}, .env = {{"SHELL", "/no/shell"}}}).message,
             Contains("exit code 127") && Contains("/no/shell"));
  CHECK_THAT(run({.action = script_action{script_language::php, ""}}).message, Contains("php"));
  CHECK(deliver(trigger_of(1)).status == delivery_status::refused);
  CHECK(deliver(trigger_of(2, {.action = shell_action{"true"}, .param = "${secret:db}"})).status ==
        delivery_status::refused);
}

TEST_CASE_METHOD(builtin_fixture, "a script gets the parameter, shard index and shard total") {
  const auto script = GENERATE(script_action{script_language::shell, "echo \"$1\" $2 $3\r\n"},
                               script_action{script_language::python, "import sys\nprint(*sys.argv[1:])"});
  connect();
  CHECK(run({.action = script, .param = "a  b"}).output == "a  b 0 1\n");
}

TEST_CASE_METHOD(builtin_fixture, "a timeout sends TERM, and then kills the whole group") {
  connect();
  auto spec = shell("(trap '' TERM; exec sleep 60) & echo $!; trap 'echo cleaning; exit' TERM; wait");
  spec.timeout = 1s;
  const auto result = run(spec);
  CHECK(result.kind == result_kind::timed_out);
  CHECK(result.message == "timed out after 1s: cleaning");
  CHECK(eventually([&] { return is_gone(result.output); }));
}

TEST_CASE_METHOD(builtin_fixture, "a background child outlives its run, but not the server") {
  connect();
  const auto result = run(shell("sleep 60 & echo $!"));
  CHECK(result.kind == result_kind::succeeded);
  CHECK_FALSE(is_gone(result.output));
  stop();
  CHECK(eventually([&] { return is_gone(result.output); }));
}

TEST_CASE_METHOD(builtin_fixture, "runs wait for a free worker, and can be ended one by one or all at once") {
  options.max_builtin_runs = 1;
  connect();
  for (dispatch_id id = 1; id <= 4; ++id) {
    CHECK(deliver(trigger_of(id, shell("echo $$; exec sleep 60"))).status == delivery_status::accepted);
  }
  const auto first = log_of(1);
  CHECK_FALSE(is_spooled(2));
  CHECK(ask({.kind = question_kind::idle, .job = 7}).kind == answer_kind::no);
  ask({.kind = question_kind::kill, .dispatch = 2});
  CHECK(results[2].output.empty());
  ask({.kind = question_kind::kill, .dispatch = 1});
  CHECK(results[1].kind == result_kind::failed);
  CHECK(is_gone(first));

  log_of(3);
  network->end_builtin_runs("shutting down");
  CHECK(results[3].message == "shutting down");
  CHECK(results[4].message == "shutting down");
  CHECK(ask({.kind = question_kind::idle, .job = 7}).kind == answer_kind::yes);
}

TEST_CASE_METHOD(builtin_fixture, "the built-in executor applies the overlap that is left to it") {
  connect();
  const auto start = [this](dispatch_id id, overlap_policy overlap, const std::string& command) {
    return deliver(trigger_of(id, {.action = shell_action{command}, .overlap = overlap})).status;
  };
  start(1, overlap_policy::executor_queue, "echo up; exec sleep 60");
  start(2, overlap_policy::executor_queue, "echo up; exec sleep 60");
  CHECK(start(3, overlap_policy::executor_skip, "true") == delivery_status::discarded);
  log_of(1);
  CHECK_FALSE(is_spooled(2));
  ask({.kind = question_kind::kill, .dispatch = 1});
  log_of(2);
  start(4, overlap_policy::executor_replace, "true");
  CHECK_THAT(results[2].message, Contains("replaced"));
  CHECK(results[4].kind == result_kind::succeeded);
}

TEST_CASE_METHOD(builtin_fixture, "a result is offered until it is committed, and its id never runs again") {
  store_works = false;
  connect();
  const auto once = trigger_of(1, shell("echo ran >>" + (folder / "ran").string()));
  send({once, once});
  REQUIRE(eventually([&] { return results.count(1) >= 2; }));
  CHECK(is_spooled(1));
  store_works = true;
  CHECK(eventually([&] { return !is_spooled(1); }));
  CHECK(recall(1) == dispatch_memory::active);
  send({once});
  run(shell("true"));
  CHECK(file_size(folder / "ran") == 4);
}

TEST_CASE_METHOD(builtin_fixture, "kill -9 ends the server's processes, and the next server knows each id") {
  const auto endless = trigger_of(2, shell("sleep 60 & echo $!; wait"));
  const pid_t server = fork();
  REQUIRE(server >= 0);
  if (server == 0) {
    options.max_builtin_runs = 1;
    store_works = false;
    connect();
    send({trigger_of(1, shell("echo done; exit 4")), endless});
    std::this_thread::sleep_for(30s);
    _exit(1);
  }
  std::string child;
  CHECK(eventually([&] { return !std::getline(std::ifstream(options.spool_dir / "2"), child).fail(); }));
  kill(server, SIGKILL);
  waitpid(server, nullptr, 0);
  CHECK(eventually([&] { return is_gone(child); }));

  connect();
  CHECK(results[1].message == "exit code 4: done");
  CHECK(results[1].output == "done\n");
  CHECK(recall(2) == dispatch_memory::lost);
  CHECK(log_of(2) == child + "\n");
  CHECK(deliver(endless).status == delivery_status::refused);
  CHECK(recall(3) == dispatch_memory::never_started);
}

TEST_CASE_METHOD(builtin_fixture, "after a reboot a missing file proves nothing, and old files are swept") {
  const auto earlier = second_of(system_time().now().wall) - 1min;
  std::string this_boot;
  std::ifstream("/proc/sys/kernel/random/boot_id") >> this_boot;
  const bool rebooted = GENERATE(false, true);
  create_directories(options.spool_dir);
  std::ofstream(options.spool_dir / "boot") << (rebooted ? "another" : this_boot) << " 0\n";
  std::ofstream(options.spool_dir / "9") << "old";
  last_write_time(options.spool_dir / "9", std::filesystem::file_time_type::clock::now() - 8 * 24h);
  for (int start = 0; start < 2; ++start) {
    connect();
    CHECK(recall(1, earlier) == (rebooted ? dispatch_memory::lost : dispatch_memory::never_started));
    CHECK(eventually([&] { return !is_spooled(9); }));
    CHECK(recall(9, earlier - 8 * 24h) == dispatch_memory::lost);
    stop();
  }
}

TEST_CASE_METHOD(builtin_fixture, "a run that the server's end cuts short is reported at the next start") {
  connect();
  send({trigger_of(1, shell("trap '' TERM; echo $$; exec sleep 60"))});
  const auto process = log_of(1);
  stop();
  CHECK(is_gone(process));
  connect();
  CHECK(results[1].message == "ended because the server stopped");
}
