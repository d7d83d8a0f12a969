#include "storage/history/earlier_runs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace tickring::storage {
namespace {

/// A busy executor is found among the last few rows, so those are tried first.
constexpr std::array<std::size_t, 2> rows_to_read{2000, 200'000};
constexpr std::size_t readings_kept = 64;

std::map<std::string, dispatch_id> read_latest_finished(database& db, due_time second, std::size_t rows) {
  constexpr std::array recent_rows{
      "SELECT id, state, address, started_at, ended_at FROM runs "
      "WHERE due_at <= ? AND expanded = 0 ORDER BY due_at DESC",
      "SELECT id, state, address, started_at, ended_at FROM dispatches "
      "WHERE start_at <= ? ORDER BY run_id DESC"};
  std::map<std::string, dispatch_id> latest;
  for (const auto* recent : recent_rows) {
    for (auto& [address, id] : db.select<std::string, dispatch_id>(
             fmt::format("SELECT address, MAX(id) FROM ({} LIMIT {}) recent WHERE state IN (?, ?) "
                         "AND started_at IS NOT NULL AND ended_at < ? GROUP BY address",
                         recent, rows),
             {second, run_state::succeeded, run_state::failed, instant{second}})) {
      auto& known = latest[std::move(address)];
      known = std::max(known, id);
    }
  }
  return latest;
}

}  // namespace

std::optional<log_reference> earlier_run_search::find(database& db, const std::string& address,
                                                      due_time second) {
  auto& known = reading_for(second);
  for (const auto rows : rows_to_read) {
    if (!known.latest.contains(address) && known.rows_read < rows) {
      known.latest = read_latest_finished(db, second, rows);
      known.rows_read = rows;
    }
  }
  const auto found = known.latest.find(address);
  if (found == known.latest.end()) {
    return std::nullopt;
  }
  const auto id = found->second;
  const auto start_at = db.select_value<due_time>(
      "SELECT start_at FROM dispatches WHERE id = ? "
      "UNION ALL SELECT start_at FROM runs WHERE id = ? AND expanded = 0",
      {id, id});
  return start_at ? std::optional(log_reference{id, *start_at}) : std::nullopt;
}

earlier_run_search::reading& earlier_run_search::reading_for(due_time second) {
  if (const auto found = std::ranges::find(readings_, second, &reading::second); found != readings_.end()) {
    return *found;
  }
  if (readings_.size() == readings_kept) {
    readings_.pop_front();
  }
  return readings_.emplace_back(reading{second});
}

}  // namespace tickring::storage
