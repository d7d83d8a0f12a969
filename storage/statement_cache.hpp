#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

namespace tickring::storage {

/// MySQL allows 16,382 for all its connections together, and a node has several.
inline constexpr std::size_t most_prepared_statements = 128;

/// What one connection has prepared, by its SQL.
template <class Prepared>
class statement_cache {
public:
  /// Null if the statement has yet to be prepared.
  Prepared* find(const std::string& sql) {
    const auto found = entries_.find(sql);
    if (found == entries_.end()) {
      return nullptr;
    }
    found->second.last_use = ++uses_;
    return &found->second.prepared;
  }

  /// If the cache is full, takes out the statement that has gone unused for longest.
  std::optional<Prepared> make_room() {
    if (entries_.size() < most_prepared_statements) {
      return std::nullopt;
    }
    const auto oldest =
        std::ranges::min_element(entries_, {}, [](const auto& each) { return each.second.last_use; });
    return std::move(entries_.extract(oldest).mapped().prepared);
  }

  Prepared& add(const std::string& sql, Prepared prepared) {
    return entries_.emplace(sql, entry{std::move(prepared), ++uses_}).first->second.prepared;
  }

private:
  struct entry {
    Prepared prepared;
    std::uint64_t last_use = 0;
  };

  std::unordered_map<std::string, entry> entries_;
  std::uint64_t uses_ = 0;
};

}  // namespace tickring::storage
