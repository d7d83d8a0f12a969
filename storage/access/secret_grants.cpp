#include "storage/access/secret_grants.hpp"

namespace tickring::storage {

declared_secrets load_declared_secrets(database& db) {
  declared_secrets secrets;
  for (auto& [name, source, group] : db.select<std::string, std::string, std::optional<group_id>>(
           "SELECT s.name, s.source, g.group_id FROM secrets s LEFT JOIN secret_grants g ON g.name = "
           "s.name")) {
    auto& secret = secrets[name];
    secret.source = std::move(source);
    if (group) {
      secret.groups.insert(*group);
    }
  }
  return secrets;
}

void declare_secret(database& db, const std::string& name, const declared_secret& secret) {
  delete_secret(db, name);
  db.execute("INSERT INTO secrets (name, source) VALUES (?, ?)", {name, secret.source});
  for (const auto group : secret.groups) {
    db.execute("INSERT INTO secret_grants (group_id, name) VALUES (?, ?)", {group, name});
  }
}

void delete_secret(database& db, const std::string& name) {
  db.execute("DELETE FROM secret_grants WHERE name = ?", {name});
  db.execute("DELETE FROM secrets WHERE name = ?", {name});
}

}  // namespace tickring::storage
