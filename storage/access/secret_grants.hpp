#pragma once

#include <map>
#include <set>
#include <string>

#include "messages/model/job.hpp"
#include "storage/database.hpp"

namespace tickring::storage {

struct declared_secret {
  std::string source;  ///< `env:VARIABLE` or `file:PATH`.
  std::set<group_id> groups;

  bool operator==(const declared_secret&) const = default;
};

/// By name.
using declared_secrets = std::map<std::string, declared_secret>;

declared_secrets load_declared_secrets(database& db);

// Both in the caller's transaction.
void declare_secret(database& db, const std::string& name, const declared_secret& secret);
void delete_secret(database& db, const std::string& name);

/// The value behind a secret's source (`env:VARIABLE` or `file:PATH`), if it has one on this machine.
std::optional<std::string> read_secret(const std::string& source);

}  // namespace tickring::storage
