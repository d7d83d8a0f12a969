#include "storage/format_2.hpp"

#include <catch2/catch.hpp>

#include "messages/model/run.hpp"
#include "storage/schema.hpp"
#include "tests/unit/storage/test_store.hpp"

namespace tickring::storage {
namespace {

struct old_row {
  run_state state;
  std::string reason;
  reason_code code;
  bool started = false;
  stop_cause stop = stop_cause::none;
};

std::vector<old_row> old_rows() {
  using enum run_state;
  using code = reason_code;
  return {
      {failed, "timed out waiting for the bank", code::handler_failed, true},
      {failed, "timed out after 3 tries", code::handler_failed, true},
      {failed, "group 'g' has no executor", code::handler_failed, true},
      {failed, "timed out after 1m30s", code::timed_out, true},
      {failed, "shard 1 of 3: timed out", code::timed_out, true},
      {failed, "group 'g' has no executor", code::no_executor},
      {failed, "no executor of group 'g' could be reached: http://a/: refused", code::executors_unreachable},
      {failed, "the executor refused it: no handler", code::executor_refused},
      {running, "cancelled by ann", code::cancelled, true, stop_cause::cancelled},
      {running, "timed out after 5s", code::timed_out, true, stop_cause::timed_out},
      {planned, "http://a/: connection refused", code::executor_unreachable},
      {queued, "attempt 1 failed: the job was paused", code::retry_after_failure},
      {queued, "waiting for run 7", code::waiting_for_run},
      {cancelled, "shard 0 of 2: replaced by run 9", code::replaced, true, stop_cause::replaced},
      {cancelled, "the job was paused", code::job_paused},
      {skipped, "blocked: run 5 of parent was skipped", code::blocked},
      {skipped, "run 7 had not ended, and the overlap policy is `skip`", code::overlap},
      {skipped, "run 7 had not ended, and the server's queues were full", code::server_queues_full},
      {missed, "it could not start within 5s of its due time, and the misfire policy is `skip`",
       code::misfire},
      {missed, "its node, a, was away: it could not start, and `misfire: fire_once` makes up",
       code::node_away},
      {unknown, "cancelled by ann; its executor went away before it reported a result", code::executor_gone,
       true, stop_cause::cancelled},
      {unknown, "its executor does not answer", code::executor_silent},
      {unknown, "its executor does not answer questions about it", code::executor_stayed_silent},
  };
}

}  // namespace

TEST_CASE("the rows of format 1 get their codes, and keep their words") {
  const auto db = new_test_store();
  migrate(*db);
  const auto rows = old_rows();
  db->write([&] {
    for (std::size_t id = 0; id < rows.size(); ++id) {
      const auto& row = rows[id];
      db->execute(
          "INSERT INTO runs (id, job_id, due_at, occurrence, source, revision, start_at, state, reason, "
          "started_at, stop_cause) VALUES (?, 1, ?, 0, 0, 1, 0, ?, ?, ?, ?)",
          {id, id, row.state, row.reason, row.started ? std::optional(1) : std::nullopt, row.stop});
    }
  });

  give_reasons_their_codes(*db);

  const auto stored =
      db->select<std::string, reason_code>("SELECT reason, reason_code FROM runs ORDER BY id");
  REQUIRE(stored.size() == rows.size());
  for (std::size_t id = 0; id < rows.size(); ++id) {
    CAPTURE(rows[id].reason);
    CHECK(stored[id] == std::tuple(rows[id].reason, rows[id].code));
  }
}

}  // namespace tickring::storage
