#include "storage/access/secret_grants.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <fstream>

#include "messages/document/text_file.hpp"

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

std::optional<std::string> read_secret(const std::string& source) {
  constexpr std::streamsize max_secret_bytes = 64 * 1024;
  const auto place = source.substr(source.find(':') + 1);
  std::string value;
  if (source.starts_with("env:")) {
    const char* variable = std::getenv(place.c_str());
    value = variable == nullptr ? "" : variable;
  } else if (std::error_code ignored; std::filesystem::is_regular_file(place, ignored)) {
    std::ifstream file(place, std::ios::binary);
    value.resize(max_secret_bytes + 1);
    if (file.read(value.data(), max_secret_bytes + 1)) {
      return std::nullopt;  // A part of a secret would be a wrong one.
    }
    // Editors start a file with a byte-order mark and end it with a line break. Neither is the secret's.
    value = std::string{without_byte_order_mark({value.data(), static_cast<std::size_t>(file.gcount())})};
    boost::trim_right_if(value, boost::is_any_of("\r\n"));
  }
  return value.empty() ? std::nullopt : std::optional(value);
}

}  // namespace tickring::storage
