#include "storage/servers/store_copy.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "messages/text/input_error.hpp"
#include "storage/schema.hpp"
#include "storage/soci_database.hpp"

namespace tickring::storage {
namespace {

struct table_layout {
  std::string name;
  std::vector<std::string> columns;  ///< Those of the key come first.
  std::vector<column> empty_cells;
  std::size_t key_count = 0;
};

/// One side of a copy is always SQLite, whose catalogue knows every table that the migrations made.
std::vector<table_layout> layouts_in(database& sqlite) {
  std::vector<table_layout> tables;
  for (auto& [table, name, type, key_position] : sqlite.select<std::string, std::string, std::string, int>(
           "SELECT t.name, c.name, c.type, c.pk FROM sqlite_schema t, pragma_table_info(t.name) c "
           "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.pk = 0, c.pk, c.cid")) {
    if (tables.empty() || tables.back().name != table) {
      tables.push_back({table});
    }
    tables.back().columns.push_back(std::move(name));
    tables.back().empty_cells.push_back({.is_text = type == "TEXT"});
    tables.back().key_count += key_position > 0 ? 1 : 0;
  }
  return tables;
}

std::int64_t count_rows(database& db, std::string_view table) {
  return db.select_value<std::int64_t>(fmt::format("SELECT COUNT(*) FROM {}", table)).value();
}

/// As many rows as are likely to make a few megabytes, going by the last page.
std::size_t next_page_size(const row_batch& page) {
  constexpr std::size_t wanted_bytes = 4'000'000;
  constexpr std::size_t most_rows = 2000;
  std::size_t bytes = 1;
  for (const auto& cells : page.columns) {
    for (const auto& text : cells.texts) {
      bytes += text.size();
    }
  }
  return std::clamp<std::size_t>(page.size() * wanted_bytes / bytes, 1, most_rows);
}

void copy_table(soci_database& from, database& to, const table_layout& table,
                const std::function<void(std::int64_t rows)>& on_page) {
  const table_shape shape{table.name, {table.columns.begin(), table.columns.end()}, table.key_count};
  const auto keys = std::span(shape.columns).first(shape.key_count);
  const auto after_last_key = fmt::format("WHERE ({}) > ({})", column_list(keys), column_list(keys, "?"));
  database::parameters last_key;
  for (std::size_t page_size = 16;;) {
    row_batch page{table.empty_cells};
    from.fetch(fmt::format("SELECT {} FROM {} {} ORDER BY {} LIMIT {}", column_list(shape.columns),
                           table.name, last_key.empty() ? "" : after_last_key, column_list(keys), page_size),
               last_key, page.columns);
    to.insert(shape, page);
    on_page(std::ssize(page));
    if (page.size() < page_size) {
      return;
    }
    last_key.clear();
    for (const auto& cells : std::span(page.columns).first(shape.key_count)) {
      last_key.push_back(cells.is_text ? sql_value(cells.texts.back()) : sql_value(cells.numbers.back()));
    }
    page_size = next_page_size(page);
  }
}

/// Replaces what the migrations put in `to`.
copy_report copy_tables(soci_database& from, database& to, const std::vector<table_layout>& tables,
                        const copy_progress& progress) {
  copy_report report{.tables = std::ssize(tables)};
  std::vector<std::int64_t> counts;
  for (const auto& table : tables) {
    report.rows += counts.emplace_back(count_rows(from, table.name));
  }
  std::int64_t done = 0;
  auto expected = counts.begin();
  for (const auto& table : tables) {
    to.execute("DELETE FROM " + table.name);
    copy_table(from, to, table, [&](std::int64_t rows) { progress(done += rows, report.rows); });
    if (const auto copied = count_rows(to, table.name); copied != *expected) {
      throw store_error(fmt::format("{} has {} rows, but its copy has {}", table.name, *expected, copied));
    }
    ++expected;
  }
  return report;
}

void check_unused(database& server) {
  for (const auto* table : {"users", "jobs", "runs"}) {
    if (server.select_value<int>(fmt::format("SELECT 1 FROM {} LIMIT 1", table))) {
      throw input_error(fmt::format("the database holds a store with {} already; name an empty one", table));
    }
  }
}

}  // namespace

copy_report copy_into_server(database& sqlite, database& server, const copy_progress& progress) {
  auto& source = dynamic_cast<soci_database&>(sqlite);
  copy_report report;
  migrate(server);
  dynamic_cast<soci_database&>(server).allow_long_statements([&] {
    server.write([&] {
      check_unused(server);
      sqlite.read([&] { report = copy_tables(source, server, layouts_in(sqlite), progress); });
      // The mark of an earlier copy is for the SQLite store alone.
      server.execute("DELETE FROM agreements WHERE name = 'copied_to'");
    });
  });
  return report;
}

void copy_into_sqlite(database& server, database& sqlite) {
  auto& source = dynamic_cast<soci_database&>(server);
  migrate(sqlite);
  source.allow_long_statements([&] {
    sqlite.write([&] {
      server.read(
          [&] { copy_tables(source, sqlite, layouts_in(sqlite), [](std::int64_t, std::int64_t) {}); });
    });
  });
}

}  // namespace tickring::storage
