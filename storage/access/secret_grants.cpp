#include "storage/access/secret_grants.hpp"

#include <cstdlib>
#include <fstream>

#include "messages/document/text_file.hpp"

namespace tickring::storage {
namespace {

/// Empty if there is no value at the source, which is a variable or a file.
std::string read_secret_source(const std::string& source) {
  const auto place = source.substr(source.find(':') + 1);
  if (source.starts_with("env:")) {
    const char* variable = std::getenv(place.c_str());
    return variable == nullptr ? "" : variable;
  }
  if (std::error_code ignored; !std::filesystem::is_regular_file(place, ignored)) {
    return "";
  }
  std::ifstream file(place, std::ios::binary);
  std::string text(max_secret_bytes + 1, '\0');
  if (file.read(text.data(), std::ssize(text))) {
    return "";  // A part of a secret would be a wrong one.
  }
  return secret_in({text.data(), static_cast<std::size_t>(file.gcount())});
}

// A join would read all grants for each secret, as they are ordered by group.
declared_secrets load_secrets_where(database& db, const std::string& condition,
                                    const database::parameters& values) {
  using text = std::string;
  declared_secrets secrets;
  db.read([&] {
    for (auto& [name, source, key_id, encrypted] : db.select<text, text, std::optional<text>, text>(
             "SELECT name, source, key_id, encrypted_value FROM secrets" + condition, values)) {
      auto& secret = secrets[name];
      secret.source = std::move(source);
      if (key_id) {
        secret.value = encrypted_value{std::move(*key_id), std::move(encrypted)};
      }
    }
    if (secrets.empty()) {
      return;
    }
    for (const auto& [name, group] :
         db.select<text, group_id>("SELECT name, group_id FROM secret_grants" + condition, values)) {
      if (const auto secret = secrets.find(name); secret != secrets.end()) {
        secret->second.groups.insert(group);
      }
    }
  });
  return secrets;
}

}  // namespace

declared_secrets load_declared_secrets(database& db) {
  return load_secrets_where(db, "", {});
}

std::optional<declared_secret> find_declared_secret(database& db, const std::string& name) {
  auto found = load_secrets_where(db, " WHERE name = ?", {name}).extract(name);
  return found ? std::optional(std::move(found.mapped())) : std::nullopt;
}

void declare_secret(database& db, const std::string& name, const declared_secret& secret) {
  delete_secret(db, name);
  db.execute("INSERT INTO secrets (name, source) VALUES (?, ?)", {name, secret.source});
  if (secret.value) {
    store_secret_value(db, name, *secret.value);
  }
  for (const auto group : secret.groups) {
    db.execute("INSERT INTO secret_grants (group_id, name) VALUES (?, ?)", {group, name});
  }
}

void store_secret_value(database& db, const std::string& name, const encrypted_value& value) {
  db.execute("UPDATE secrets SET key_id = ?, encrypted_value = ? WHERE name = ?",
             {value.key_id, value.text, name});
}

void delete_secret(database& db, const std::string& name) {
  db.execute("DELETE FROM secret_grants WHERE name = ?", {name});
  db.execute("DELETE FROM secrets WHERE name = ?", {name});
}

std::set<std::string> key_ids_of(const declared_secrets& secrets) {
  std::set<std::string> ids;
  for (const auto& [name, secret] : secrets) {
    if (secret.value) {
      ids.insert(secret.value->key_id);
    }
  }
  return ids;
}

std::string secret_in(std::string_view text) {
  text = without_byte_order_mark(text);
  return std::string(text.substr(0, text.find_last_not_of("\r\n") + 1));
}

std::optional<std::string> secret_reader::value_of(const std::string& name, const declared_secret& secret) {
  if (!secret.value) {
    const auto value = read_secret_source(secret.source);
    return value.empty() ? std::nullopt : std::optional(value);
  }
  if (!keys_) {
    keys_ = key_ring::read(key_file_);
  }
  return keys_->decrypt(name, *secret.value);
}

}  // namespace tickring::storage
