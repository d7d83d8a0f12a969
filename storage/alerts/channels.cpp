#include "storage/alerts/channels.hpp"

#include "messages/document/job_json.hpp"

namespace tickring::storage {

channel_map load_channels(database& db) {
  channel_map channels;
  for (const auto& [name, spec] : db.select<std::string, std::string>("SELECT name, spec FROM channels")) {
    channels.emplace(name, decode_channel(spec));
  }
  return channels;
}

std::set<std::string> default_channels(const channel_map& channels) {
  std::set<std::string> names;
  for (const auto& [name, spec] : channels) {
    if (spec.is_default || channels.size() == 1) {
      names.insert(name);
    }
  }
  if (names.empty() && channels.contains("default")) {
    names.insert("default");
  }
  return names;
}

void save_channel(database& db, const channel_spec& spec) {
  row_batch row;
  row.add(spec.name, encode_channel(spec));
  db.insert({"channels", {"name", "spec"}}, row, on_conflict::update);
  // The change may be what its messages were waiting for.
  db.execute("UPDATE alert_outbox SET next_try_at = 0 WHERE channel = ? AND last_error IS NOT NULL",
             {spec.name});
}

void delete_channel(database& db, const std::string& name) {
  db.execute("DELETE FROM channels WHERE name = ?", {name});
  db.execute("DELETE FROM alert_outbox WHERE channel = ?", {name});
}

}  // namespace tickring::storage
