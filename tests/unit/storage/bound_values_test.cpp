#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <limits>

#include "storage/statement_cache.hpp"
#include "tests/unit/storage/things_table.hpp"

namespace tickring::storage {
namespace {

using stored_text = std::optional<std::string>;

std::vector<stored_text> awkward_texts() {
  std::string long_text;
  while (long_text.size() < 300'000) {
    long_text += R"('\"?😀)";
  }
  return {"",    std::nullopt,    "NULL",      "null",  "it's ''",   R"(\' \\ \n \)",
          "\\",  R"("a",{b},{})", "{NULL}",    "?",     "任务 😀",   "? ?0 :p1 $1 $$ %s {}",
          "007", " a\r\n\t ",     "'; --\x1a", "/* # ", R"(\u0000)", long_text};
}

bool is_postgresql(const std::string& url) {
  return url.starts_with("postgresql:");
}

/// Changes what a backslash means in a literal, from each server's default.
void change_quoting_rules(database& db, const std::string& url) {
  if (!url.empty()) {
    db.execute(is_postgresql(url) ? "SET standard_conforming_strings = off"
                                  : "SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_BACKSLASH_ESCAPES'");
  }
}

/// Rows with each of the texts, and then plain ones up to `count`.
struct awkward_rows {
  awkward_rows(std::size_t count, std::int64_t key_step) {
    auto texts = awkward_texts();
    texts.resize(std::max(texts.size(), count), "plain");
    for (const auto& text : texts) {
      const auto id = std::ssize(wanted) * key_step;
      const auto amount = wanted.size() % 2 == 0 ? std::numeric_limits<std::int64_t>::min()
                                                 : std::numeric_limits<std::int64_t>::max();
      wanted.emplace_back(id, amount, text);
      batch.add(id, amount, text);
      blank.add(id, 0, "blank");
    }
  }

  std::vector<std::tuple<std::int64_t, std::int64_t, stored_text>> wanted;
  row_batch batch;
  row_batch blank;
};

TEST_CASE_METHOD(things_table, "text and numbers come back as they went in, by every way of writing") {
  if (GENERATE(false, true)) {
    change_quoting_rules(*db, url);
  }
  const table_shape shape{"things", {"id", "amount", "body"}};
  const auto check_and_clear = [&](const awkward_rows& rows, std::string_view way) {
    CAPTURE(way, rows.wanted.size());
    const auto select_all = [&](const std::string& where, const database::parameters& values) {
      return db->select<std::int64_t, std::int64_t, stored_text>(
          "SELECT id, amount, body FROM things " + where + " ORDER BY id", values);
    };
    // Compared outside the assertion, which would print the long text.
    const bool read_plainly = select_all("", {}) == rows.wanted;
    const bool read_with_bound_text = select_all("WHERE COALESCE(name, '') <> ?", {"'"}) == rows.wanted;
    CHECK(read_plainly);
    CHECK(read_with_bound_text);
    db->execute("DELETE FROM things");
  };

  const awkward_rows few(0, 1);
  for (const auto& [id, amount, text] : few.wanted) {
    db->execute("INSERT INTO things (id, amount, body) VALUES (?, ?, ?)", {id, amount, text});
    CHECK(db->select<int>("SELECT id FROM things WHERE body = ?", {text}).size() == (text ? 1 : 0));
  }
  check_and_clear(few, "single statements");

  for (auto rows : {few, awkward_rows(0, 2), awkward_rows(600, 1), awkward_rows(600, 2)}) {
    for (const auto rule : {on_conflict::fail, on_conflict::ignore}) {
      db->insert(shape, rows.batch, rule);
      check_and_clear(rows, "insert");
    }
    db->insert(shape, rows.blank);
    db->insert(shape, rows.batch, on_conflict::update);
    check_and_clear(rows, "upsert");
    db->insert(shape, rows.blank);
    db->update(shape, rows.batch);
    check_and_clear(rows, "update");
  }
}

TEST_CASE_METHOD(things_table, "awkward text serves as a key in a batch") {
  const table_shape shape{"pairs", {"name", "part", "body"}, 2};
  const auto parts = GENERATE(1, 20);
  row_batch before;
  row_batch after;
  for (const auto& text : awkward_texts()) {
    for (int part = 0; text && text->size() < 700 && part < parts; ++part) {
      before.add(text, part, "before");
      after.add(text, part, text);
    }
  }
  db->insert(shape, before);
  CHECK(db->update(shape, after) == std::ssize(after));
  CHECK(db->select_value<std::size_t>("SELECT COUNT(*) FROM pairs WHERE body = name") == after.size());
}

TEST_CASE_METHOD(things_table, "a batch may have many thousands of texts") {
  db->define("CREATE TABLE wide (id INT64 PRIMARY KEY, a LONG_TEXT, b LONG_TEXT, c LONG_TEXT, d LONG_TEXT)");
  const auto last = GENERATE(stored_text(), stored_text("last"));
  const std::string text(300, 'x');
  row_batch rows;
  for (int id = 0; id < 1000; ++id) {
    rows.add(id, text, text, text, last);
  }
  CHECK(db->insert({"wide", {"id", "a", "b", "c", "d"}}, rows) == 1000);
  CHECK(db->select_value<int>("SELECT COUNT(*) FROM wide WHERE c = ?", {text}) == 1000);
}

TEST_CASE_METHOD(things_table, "text that a server would refuse is cleaned", "[.server]") {
  const std::string refused("a\0b\xff'", 5);
  db->execute("INSERT INTO things (id, body) VALUES (1, ?)", {refused});
  row_batch rows;
  rows.add(2, refused);
  db->insert({"things", {"id", "body"}}, rows);
  CHECK(body_of(1) == "ab\uFFFD'");
  CHECK(body_of(2) == "ab\uFFFD'");
}

TEST_CASE_METHOD(things_behind_link, "text reaches a server as it is, with nothing escaped", "[.server]") {
  const std::string text = R"(it's a \ and a ")";
  const auto was_sent_plainly = [&] {
    return link.take_requests().find(text) != std::string::npos;
  };
  far->execute("INSERT INTO things (id, body) VALUES (0, ?)", {text});
  CHECK(was_sent_plainly());
  CHECK(far->select_value<int>("SELECT id FROM things WHERE body = ?", {text}) == 0);
  CHECK(was_sent_plainly());
  row_batch rows;
  for (const auto size = GENERATE(2U, 600U); rows.size() < size;) {
    rows.add(rows.size() + 1, text);
  }
  far->insert({"things", {"id", "body"}}, rows, on_conflict::ignore);
  CHECK(was_sent_plainly());
  far->update({"things", {"id", "body"}}, rows);
  CHECK(was_sent_plainly());
}

TEST_CASE_METHOD(things_behind_link, "a statement that has run before takes one round trip", "[.server]") {
  const auto round_trips_to_use = [&](int id) {
    row_batch rows;
    rows.add(id, fmt::format("first of {}", id));
    rows.add(id + 1, fmt::format("second of {}", id));
    int trips = 0;
    link.take_requests();
    far->write([&] {
      trips = -link.round_trips();
      far->insert({"things", {"id", "body"}}, rows);
      far->update({"things", {"id", "body"}}, rows);
      far->select<int>("SELECT id FROM things WHERE id > ? AND body = ?", {id, std::to_string(id)});
      trips += link.round_trips();
    });
    // On a slow machine, the transaction is also kept alive by pings.
    const auto sent = link.take_requests();
    for (auto ping = sent.find("SELECT 1"); ping != std::string::npos;
         ping = sent.find("SELECT 1", ping + 1)) {
      --trips;
    }
    return trips;
  };
  CHECK(round_trips_to_use(10) > 3);
  CHECK(round_trips_to_use(20) <= 3);
}

TEST_CASE_METHOD(things_table, "a connection keeps a bounded number of statements prepared", "[.server]") {
  db->execute("INSERT INTO things (id, name) VALUES (1, ?)", {"one"});
  const auto session_count = [&](std::string_view name) {
    const auto rows =
        db->select<std::string, std::string>(fmt::format("SHOW SESSION STATUS LIKE '{}'", name));
    return std::stoul(std::get<1>(rows.at(0)));
  };
  // The second round finds each statement gone from the cache.
  for (int round = 0; round < 2; ++round) {
    for (std::size_t form = 0; form < 2 * most_prepared_statements; ++form) {
      const auto sql = fmt::format("SELECT id + {} FROM things WHERE name = ?", form);
      REQUIRE(db->select_value<std::size_t>(sql, {"one"}) == form + 1);
    }
  }
  const auto prepared =
      is_postgresql(url)
          ? db->select_value<std::size_t>("SELECT COUNT(*) FROM pg_prepared_statements").value()
          : session_count("Com_stmt_prepare") - session_count("Com_stmt_close");
  CHECK(prepared == most_prepared_statements);
}

TEST_CASE_METHOD(things_behind_link, "statements are prepared again on a new connection", "[.server]") {
  for (int round = 0; round < 3; ++round) {
    row_batch rows;
    for (int id = 0; id < 600; ++id) {
      rows.add(round * 600 + id, "text");
    }
    const auto insert_rows = [&] {
      far->insert({"things", {"id", "body"}}, rows, on_conflict::ignore);
    };
    const auto drop_connections = [&] {
      link.set(faulty_link::fault::refusing);
      link.set(faulty_link::fault::none);
    };
    insert_rows();
    drop_connections();
    CHECK(far->select_value<int>("SELECT COUNT(*) FROM things WHERE body = ?", {"text"}) ==
          (round + 1) * 600);
    CHECK_THROWS_WITH(far->write([&] {
      insert_rows();
      drop_connections();
      insert_rows();
    }),
                      Catch::Contains("lost the connection"));
  }
}

TEST_CASE_METHOD(things_table, "a prepared statement outlasts its own failure and a rollback", "[.server]") {
  const auto add_named = [&](int id, const std::string& name) {
    db->execute("INSERT INTO things (id, name) VALUES (?, ?)", {id, name});
  };
  CHECK_THROWS_AS(db->write([&] {
    add_named(1, "taken");
    add_named(2, "taken");
  }),
                  store_error);
  add_named(3, "taken");
  CHECK(count(*db) == 1);

  const auto size = GENERATE(2U, 600U);
  row_batch rows;
  while (rows.size() < size) {
    rows.add(rows.size(), "hunter2");
  }
  CHECK_THROWS_WITH(db->insert({"things", {"id", "absent"}}, rows, on_conflict::ignore),
                    Catch::Contains("absent") && !Catch::Contains("hunter2"));
  CHECK_THROWS_WITH(db->insert({"things", {"id", "name"}}, rows), !Catch::Contains("hunter2"));
  CHECK(count(*db) == 1);
}

}  // namespace
}  // namespace tickring::storage
