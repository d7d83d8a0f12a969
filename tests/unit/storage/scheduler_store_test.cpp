#include "storage/scheduling/scheduler_store.hpp"

#include <catch2/catch.hpp>

#include "storage/catalog/job_queries.hpp"
#include "storage/history/earlier_runs.hpp"
#include "storage/records/outputs.hpp"
#include "storage/records/run_rows.hpp"
#include "storage/schema.hpp"
#include "tests/unit/storage/stored_jobs.hpp"

namespace tickring::storage {
namespace {

using namespace std::chrono_literals;

/// One run of a server in a data folder.
struct test_node {
  test_node(database& db, const std::string& name)
      : settings{.node_name = name, .folder_identity = name}, store(db, settings, clock) {}

  scheduler_settings settings;
  system_time clock;
  scheduler_store store;
  lease_review first_review = store.review_lease({});
};

struct scheduled_jobs : stored_jobs {
  /// A run for each job's next due time, if that is within the window.
  plan read_plan() {
    plan planned;
    for (const auto& [job, due_at] : node.store.read_due({start + 5s, 100}).due) {
      planned.runs.push_back(new_run(*job, run_source::schedule, due_at.value(), due_at.value()));
      planned.cursors.push_back({job, due_at.value() + 1s});
    }
    return planned;
  }

  run plan_one() {
    return node.store.commit_plan(read_plan()).at(0).record;
  }

  mark mark_for(const run& record) const {
    return {.run = record.id,
            .job = record.job,
            .revision = record.revision,
            .group = app,
            .address = "http://a/",
            .id = record.id};
  }

  run ended(run record, run_state state) const {
    auto& part = record.dispatches.back();
    record.state = part.state = state;
    record.started_at = record.ended_at = part.started_at = part.ended_at = now;
    part.address = "http://a/";
    part.group = app;
    return record;
  }

  run stored(run_id id) const {
    return load_runs_with_ids(*db, {id}).at(0);
  }

  job_id tick = store_job(every_second("tick"));
  test_node node{*db, "one"};
};

TEST_CASE_METHOD(scheduled_jobs, "planning writes one run for a due time, and moves the cursor") {
  const auto planned = read_plan();
  REQUIRE(node.store.commit_plan(planned).size() == 1);
  CHECK(load(tick).next_due == start + 2s);
  CHECK(node.store.commit_plan(planned).empty());
  CHECK(count("runs") == 1);
  CHECK(first_planned_runs(*db, {tick}, start).at(tick) == start + 1s);
  CHECK(node.store.read_due({start + 1s, 100}).due.empty());
}

TEST_CASE_METHOD(scheduled_jobs, "a cursor that has gone back records no time of a stored range again") {
  const auto target = node.store.read_due({start + 5s, 100}).due.at(0).job;
  const auto record_missed = [&](int first, int last) {
    const auto range = missed_run(*target, start + first * 1s, start + last * 1s, last - first + 1, {}, now);
    node.store.commit_plan({{range}, {{target, start + (last + 1) * 1s}}});
  };
  record_missed(4, 6);
  record_missed(9, 12);
  record_missed(1, 10);

  std::vector<std::array<std::int64_t, 3>> ranges;
  for (const auto& record : load_runs(*db, "ORDER BY due_at")) {
    ranges.push_back(
        {(record.due_at - start) / 1s, (*record.missed_until - start) / 1s, record.missed_count});
  }
  CHECK(ranges == decltype(ranges){{1, 3, 3}, {4, 6, 3}, {7, 8, 2}, {9, 12, 4}});
}

TEST_CASE_METHOD(scheduled_jobs, "a reading that passes over waiting jobs takes one that is named or new") {
  due_query query{start + 5s, 100, cursor_place{}};
  CHECK(node.store.read_due(query).due.size() == 1);
  query.after = {start + 5s, tick};
  CHECK(node.store.read_due(query).due.empty());

  const auto fresh = store_job(every_second("fresh"));
  CHECK(node.store.read_due(query).due.at(0).job->id == fresh);
  CHECK(node.store.read_due(query).due.empty());
  query.named = {tick};
  CHECK(node.store.read_due(query).due.at(0).job->id == tick);
}

TEST_CASE_METHOD(scheduled_jobs, "a change refuses the plans and marks of the revision before it") {
  const auto record = plan_one();
  const auto planned = read_plan();
  CHECK(node.store.commit({.marks = {mark_for(record)}}).marks.at(0).holds);
  CHECK(stored(record.id).dispatches.at(0).address == "http://a/");

  const auto notes = change(tick, [](job_spec& spec) { spec.paused = true; });
  CHECK(node.store.commit_plan(planned).empty());
  CHECK_FALSE(node.store.commit({.marks = {mark_for(record)}}).marks.at(0).holds);
  CHECK(node.store.read_due({start, 1}).changes.jobs.at(0).job->paused);
  CHECK(node.store.read_due({start, 1}).changes.empty());
  CHECK(pending_job_changes(*db, tick) == notes);

  node.store.commit({.withdrawn = {record.id}, .notes_done = notes});
  CHECK(pending_notes(*db, notes).empty());
  CHECK(count("runs") == 0);
}

TEST_CASE_METHOD(scheduled_jobs, "a retry gets an id of its own, and a commit may be repeated") {
  auto record = ended(plan_one(), run_state::failed);
  record.dispatches.push_back({.attempt = 2, .start_at = start + 9s});
  auto retry = mark_for(record);
  retry.attempt = record.attempt = 2;
  retry.expanded = true;
  retry.id = 0;
  const group_commit batch{.runs = {record}, .marks = {retry}, .outputs = {{record.id, "no luck\n"}}};
  node.store.commit(batch);
  const auto id = node.store.commit(batch).marks.at(0).id;
  CHECK(id > record.id);
  const auto parts = stored(record.id).dispatches;
  REQUIRE(parts.size() == 2);
  CHECK(parts[0].state == run_state::failed);
  CHECK(parts[1].id == id);
  CHECK(load_output(*db, record.id) == "no luck\n");
}

TEST_CASE_METHOD(scheduled_jobs, "a restart inherits open runs and breakers, and fences the earlier epoch") {
  const auto finished = ended(plan_one(), run_state::succeeded);
  const auto open = plan_one();
  node.store.commit({.runs = {finished}, .breakers = {{tick, 3, now}}});
  CHECK(breaker_open_until(*db, tick) == now);

  const test_node restarted(*db, "one");
  const auto& gained = restarted.first_review.gained;
  CHECK(gained.partitions.size() == partition_count);
  REQUIRE(gained.open_runs.size() == 1);
  CHECK(gained.open_runs[0].record.id == open.id);
  CHECK(gained.breakers.at(0).failures == 3);
  CHECK_THROWS_AS(node.store.commit({.withdrawn = {open.id}}), lease_lost);
  CHECK(count("runs") == 2);
}

TEST_CASE_METHOD(scheduled_jobs, "a child that joins two parents starts once, after the second") {
  for (const auto* name : {"left", "right"}) {
    store_job({.name = name, .after = {"tick"}, .group = "app"});
  }
  const auto join = store_job({.name = "join", .after = {"left", "right"}, .group = "app"});
  const auto succeed = [this](const run& record) {
    node.store.commit({.at = now,
                       .runs = {ended(record, run_state::succeeded)},
                       .parents = {{record.job, record.id, record.root, record.due_at}}});
    return node.store.read_due({start, 1}).changes.runs;
  };
  const auto root = plan_one();
  const auto parents = succeed(root);
  REQUIRE(parents.size() == 2);
  CHECK(succeed(parents[0].added.record).empty());
  const auto child = succeed(parents[1].added.record).at(0).added.record;
  CHECK(child.job == join);
  CHECK(child.root == root.id);
  CHECK(succeed(parents[1].added.record).empty());
}

TEST_CASE_METHOD(scheduled_jobs,
                 "a late result finds its unknown run, and an ended run is found as an earlier one") {
  const auto known = ended(plan_one(), run_state::succeeded);
  const auto unknown = ended(plan_one(), run_state::unknown);
  node.store.commit({.runs = {known, unknown}});
  const auto placed =
      node.store.sort_unmatched({.results = {{known.id}, {unknown.id}}, .held = {load(tick).partition}});
  REQUIRE(placed.to_reopen.size() == 1);
  CHECK(placed.to_reopen[0].record.id == unknown.id);
  earlier_run_search search;
  CHECK(search.find(*db, "http://a/", second_of(now + 1min)).value_or(log_reference{}).id == known.id);
  CHECK_FALSE(search.find(*db, "http://b/", second_of(now + 1min)));
}

TEST_CASE_METHOD(scheduled_jobs, "a second node gets half of the partitions", "[.server]") {
  test_node second(*db, "two");
  CHECK(second.first_review.gained.partitions.empty());
  const auto given_up = node.store.review_lease({}).to_give_up;
  CHECK(given_up.size() == partition_count / 2);
  node.store.commit({.released = given_up});
  CHECK_THAT(second.store.review_lease({}).gained.partitions, Catch::UnorderedEquals(given_up));
}

TEST_CASE_METHOD(scheduled_jobs, "what an expired node had marked may yet arrive", "[.server]") {
  const auto record = plan_one();
  node.store.commit({.marks = {mark_for(record)}});
  db->execute("UPDATE nodes SET expires_at = 0, folder = 'elsewhere'");
  const test_node successor(*db, "one");
  CHECK(successor.first_review.gained.open_runs.at(0).record.dispatches.at(0).may_arrive);
  CHECK_THROWS_AS(node.store.review_lease({}), lease_lost);
}

}  // namespace
}  // namespace tickring::storage
