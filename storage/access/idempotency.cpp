#include "storage/access/idempotency.hpp"

namespace tickring::storage {

std::optional<run_id> recall_idempotency_key(database& db, user_id user, const std::string& key,
                                             instant now) {
  db.execute("DELETE FROM idempotency_keys WHERE created_at < ?", {instant{now - std::chrono::days{1}}});
  return db.select_value<run_id>("SELECT run_id FROM idempotency_keys WHERE user_id = ? AND request_key = ?",
                                 {user, key});
}

void remember_idempotency_key(database& db, user_id user, const std::string& key, run_id started,
                              instant now) {
  db.execute("INSERT INTO idempotency_keys (user_id, request_key, run_id, created_at) VALUES (?, ?, ?, ?)",
             {user, key, started, now});
}

}  // namespace tickring::storage
