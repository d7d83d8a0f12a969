#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "messages/model/job.hpp"
#include "storage/access/secret_keys.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

inline constexpr std::string_view stored_source = "stored";
inline constexpr std::size_t max_secret_bytes = 64 * 1024;

struct declared_secret {
  std::string source;  ///< `env:VARIABLE`, `file:PATH` or `stored`.
  std::set<group_id> groups;
  std::optional<encrypted_value> value;  ///< Set if it is `stored`.

  bool operator==(const declared_secret&) const = default;
};

/// By name.
using declared_secrets = std::map<std::string, declared_secret>;

declared_secrets load_declared_secrets(database& db);
std::optional<declared_secret> find_declared_secret(database& db, const std::string& name);

// Both in the caller's transaction.
void declare_secret(database& db, const std::string& name, const declared_secret& secret);
void store_secret_value(database& db, const std::string& name, const encrypted_value& value);
void delete_secret(database& db, const std::string& name);

/// The keys that stored values need.
std::set<std::string> key_ids_of(const declared_secrets& secrets);

/// A file's text as a secret's value. Editors start a file with a byte-order mark and end it with a line
/// break, and neither is the secret's.
std::string secret_in(std::string_view text);

/// Finds secrets' values on this machine. It reads the key file once, and only if a value needs it.
class secret_reader {
public:
  explicit secret_reader(std::filesystem::path key_file) : key_file_(std::move(key_file)) {}

  std::optional<std::string> value_of(const std::string& name, const declared_secret& secret);

private:
  std::filesystem::path key_file_;
  std::optional<key_ring> keys_;
};

}  // namespace tickring::storage
