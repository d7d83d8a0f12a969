#include "storage/alerts/outbox.hpp"

#include <algorithm>

#include "storage/schema.hpp"

namespace tickring::storage {
namespace {

using namespace std::chrono_literals;

constexpr duration claim_lasts = 30s;
constexpr duration longest_retry_wait = 1min;
constexpr duration message_given_up_after = 24h;
constexpr int attempts_when_refused = 5;

}  // namespace

void add_to_outbox(database& db, const std::string& channel, const std::string& notice, instant now) {
  db.execute(
      "INSERT INTO alert_outbox (id, channel, notice, created_at, attempts, next_try_at) "
      "VALUES (?, ?, ?, ?, 0, 0)",
      {take_ids(db, "alert_outbox"), channel, notice, now});
}

bool has_waiting_messages(database& db) {
  return db.select_value<int>("SELECT 1 FROM alert_outbox LIMIT 1").has_value();
}

std::vector<alert_message> claim_messages(database& db, instant now, std::size_t limit) {
  std::vector<alert_message> claimed;
  // The last test frees what was put off before the clock was set back.
  for (auto& row : db.select<std::int64_t, std::string, std::string, instant, int>(
           "SELECT id, channel, notice, created_at, attempts + 1 FROM alert_outbox "
           "WHERE id IN (SELECT MIN(id) FROM alert_outbox GROUP BY channel) "
           "AND (next_try_at <= ? OR next_try_at > ?) ORDER BY next_try_at LIMIT ?",
           {now, instant(now + 2 * longest_retry_wait), limit})) {
    auto next = std::make_from_tuple<alert_message>(std::move(row));
    bool won = false;
    db.write_concurrently([&] {
      won = db.execute("UPDATE alert_outbox SET attempts = ?, next_try_at = ? WHERE id = ? AND attempts = ?",
                       {next.attempts, instant(now + claim_lasts), next.id, next.attempts - 1}) > 0;
    });
    if (won) {
      claimed.push_back(std::move(next));
    }
  }
  return claimed;
}

alert_message_fate settle_message(database& db, const alert_message& sent, const std::string& error,
                                  bool refused, instant now) {
  const bool hopeless =
      now - sent.created_at > message_given_up_after || (refused && sent.attempts >= attempts_when_refused);
  if (error.empty() || hopeless) {
    db.write_concurrently([&] { db.execute("DELETE FROM alert_outbox WHERE id = ?", {sent.id}); });
    return error.empty() ? alert_message_fate::delivered : alert_message_fate::dropped;
  }
  const auto wait = std::min<duration>(1s * (1 << std::min(sent.attempts - 1, 10)), longest_retry_wait);
  db.write_concurrently([&] {
    db.execute("UPDATE alert_outbox SET next_try_at = ?, last_error = ? WHERE id = ? AND attempts = ?",
               {instant(now + wait), error, sent.id, sent.attempts});
  });
  return alert_message_fate::postponed;
}

std::map<std::string, channel_backlog> load_backlogs(database& db) {
  std::map<std::string, channel_backlog> backlogs;
  for (const auto& [channel, waiting, oldest, error] :
       db.select<std::string, std::int64_t, instant, std::optional<std::string>>(
           "SELECT channel, COUNT(*), MIN(created_at), MAX(last_error) FROM alert_outbox GROUP BY channel")) {
    backlogs[channel] = {waiting, oldest, error};
  }
  return backlogs;
}

}  // namespace tickring::storage
