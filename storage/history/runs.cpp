#include "storage/history/runs.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>

#include "messages/text/input_error.hpp"
#include "storage/history/run_conditions.hpp"
#include "storage/history/run_eraser.hpp"
#include "storage/history/run_search.hpp"
#include "storage/records/run_rows.hpp"

namespace tickring::storage {
namespace {

std::string encode_cursor(const run_key& key) {
  return fmt::format("{:x}.{:x}.{:x}", to_number(key.due_at), key.job, key.occurrence);
}

run_key decode_cursor(std::string_view cursor) {
  std::array<std::int64_t, 3> parts{};
  auto rest = cursor;
  for (auto& part : parts) {
    const auto* end = std::from_chars(rest.data(), rest.data() + rest.size(), part, 16).ptr;
    rest.remove_prefix(std::min(rest.size(), static_cast<std::size_t>(end - rest.data()) + 1));
  }
  const run_key key{from_number<due_time>(parts[0]), static_cast<job_id>(parts[1]), parts[2]};
  if (encode_cursor(key) != cursor || key < run_key{} || key > end_of_history) {
    throw input_error("this is not a cursor from a page of runs; pass on the page's `next` unchanged",
                      "cursor");
  }
  return key;
}

/// In the order of `ids`, leaving out those that do not exist.
std::vector<run_record> load_run_records(database& db, const std::vector<run_id>& ids) {
  const auto id_list = number_list(ids);
  std::map<run_id, run_record> by_id;
  for (auto& loaded : load_runs_with_ids(db, ids)) {
    const auto id = loaded.id;
    by_id.emplace(id, run_record{std::move(loaded)});
  }
  for (auto& [id, name, group] : db.select<run_id, std::string, group_id>(fmt::format(
           "SELECT runs.id, jobs.name, jobs.group_id FROM runs JOIN jobs ON jobs.id = runs.job_id "
           "WHERE runs.id IN ({})",
           id_list))) {
    by_id.at(id).job_name = std::move(name);
    by_id.at(id).job_group = group;
  }
  std::vector<run_record> records;
  for (const auto id : ids) {
    if (const auto found = by_id.find(id); found != by_id.end()) {
      records.push_back(std::move(found->second));
    }
  }
  return records;
}

}  // namespace

run_page list_runs(database& db, const run_filter& filter, std::size_t limit, const std::string& cursor) {
  if (limit < 1 || limit > max_run_page) {
    throw input_error(fmt::format("a page holds from 1 to {} runs", max_run_page), "limit");
  }
  const auto before = cursor.empty() ? end_of_history : decode_cursor(cursor);
  run_page page;
  db.read([&] {
    // One more than fits tells whether this page is the last.
    auto [found, rest] = search_runs(db, filter, before, limit + 1);
    if (found.size() > limit) {
      found.pop_back();
      rest = found.back().key;
    }
    std::vector<run_id> ids;
    ids.reserve(found.size());
    for (const auto& match : found) {
      ids.push_back(match.id);
    }
    page.runs = load_run_records(db, ids);
    if (rest) {
      page.next = encode_cursor(*rest);
    }
  });
  return page;
}

std::vector<run_record> find_runs(database& db, const std::vector<run_id>& ids) {
  std::vector<run_record> records;
  db.read([&] { records = load_run_records(db, ids); });
  return records;
}

std::optional<run_record> find_run(database& db, run_id id) {
  auto records = find_runs(db, {id});
  if (records.empty()) {
    return std::nullopt;
  }
  return std::move(records.front());
}

void erase_ended_runs(database& db, const std::vector<run_id>& ids) {
  run_eraser eraser;
  for (const auto& candidate :
       load_candidates(db, fmt::format("runs.id IN ({})", number_list(ids)), ids.size() + 1)) {
    if (candidate.ended && candidate.tallied) {
      eraser.add(candidate);
    }
  }
  while (eraser.step(db, {})) {
  }
}

std::optional<std::string> load_output(database& db, dispatch_id id) {
  return db.select_value<std::string>("SELECT output FROM outputs WHERE dispatch_id = ?", {id});
}

}  // namespace tickring::storage
