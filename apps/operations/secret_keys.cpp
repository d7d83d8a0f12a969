#include "apps/operations/secret_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/value.hpp>
#include <vector>

#include "apps/access/key_file.hpp"
#include "apps/operations/audit.hpp"
#include "apps/operations/effects.hpp"
#include "apps/operations/guard.hpp"
#include "messages/text/input_error.hpp"
#include "storage/access/secret_grants.hpp"
#include "storage/scheduling/leases.hpp"

namespace tickring::operations {
namespace {

constexpr std::string_view how_to_share_a_key =
    "give each node the same key file, which `tickring secrets new-key FILE` writes, and then send each a "
    "SIGHUP";

storage::key_ring own_keys(const context& call) {
  auto ring = storage::key_ring::read(call.secret_key_file);
  if (!ring.fault.empty()) {
    throw refusal(refusal_kind::conflict, "the file of secret keys cannot be used: " + ring.fault);
  }
  return ring;
}

std::vector<std::string> other_running_nodes(const context& call) {
  std::vector<std::string> names;
  if (call.db.is_shared()) {
    const auto now = call.db.now();
    for (const auto& each : storage::load_nodes(call.db)) {
      if (each.name != call.node_name && each.expires_at > now) {
        names.push_back(each.name);
      }
    }
  }
  return names;
}

std::optional<std::string> node_that_lacks(const context& call, const storage::secret_key& key) {
  for (const auto& node : other_running_nodes(call)) {
    if (!storage::announced_secret_keys(call.db, node).contains(key.id())) {
      return node;
    }
  }
  return std::nullopt;
}

refusal not_on_every_node(const std::string& node, const storage::secret_key& key) {
  return {refusal_kind::conflict,
          fmt::format("the node '{}' does not have the key {}: {}", node, key.id(), how_to_share_a_key)};
}

refusal key_is_missing(const context& call, const std::string& secret,
                       const storage::encrypted_value& value) {
  return {
      refusal_kind::conflict,
      fmt::format(
          "the secret '{}' is encrypted with the key {}, which is not in {}: put that key back; or if it is "
          "lost, run `tickring secrets new-key {}` and give each stored value again",
          secret, value.key_id, call.secret_key_file, call.secret_key_file)};
}

storage::secret_key make_own_key(const context& call) {
  try {
    auto key = access::add_new_key(call.secret_key_file);
    storage::announce_secret_keys(call.db, call.node_name, own_keys(call));
    return key;
  } catch (const input_error& error) {
    throw refusal(refusal_kind::conflict,
                  fmt::format("the server could not make a key: {}; `tickring secrets new-key FILE` adds one",
                              error.what()));
  }
}

storage::secret_key key_to_rotate_to(const context& call, const storage::key_ring& ring,
                                     const std::set<std::string>& in_use) {
  const bool has_newer_key =
      std::ranges::any_of(in_use, [&ring](const std::string& id) { return id != ring.keys.front().id(); });
  if (!has_newer_key && !call.db.is_shared()) {
    return make_own_key(call);
  }
  if (!has_newer_key) {
    throw refusal(refusal_kind::conflict,
                  fmt::format("no stored value has an older key than the first in {}; for a new key, {}",
                              call.secret_key_file, how_to_share_a_key));
  }
  if (const auto node = node_that_lacks(call, ring.keys.front())) {
    throw not_on_every_node(*node, ring.keys.front());
  }
  return ring.keys.front();
}

}  // namespace

storage::secret_key key_for_new_value(const context& call) {
  const auto ring = own_keys(call);
  for (const auto& key : ring.keys) {
    if (!node_that_lacks(call, key)) {
      return key;
    }
  }
  if (!ring.keys.empty()) {
    throw not_on_every_node(node_that_lacks(call, ring.keys.front()).value_or(""), ring.keys.front());
  }
  // Whoever put the old file back later would overwrite a key that was made here.
  for (const auto& [name, secret] : storage::load_declared_secrets(call.db)) {
    if (secret.value) {
      throw key_is_missing(call, name, *secret.value);
    }
  }
  if (!other_running_nodes(call).empty()) {
    throw refusal(refusal_kind::conflict,
                  fmt::format("there is no key in {}: {}", call.secret_key_file, how_to_share_a_key));
  }
  return make_own_key(call);
}

key_rotation rotate_secret_key(context& call) {
  require_admin(call, "rotate the secret key");
  key_rotation done;
  call.db.write([&] {
    const auto ring = own_keys(call);
    const auto secrets = storage::load_declared_secrets(call.db);
    text_map values;
    for (const auto& [name, secret] : secrets) {
      if (!secret.value) {
        continue;
      }
      auto value = ring.decrypt(name, *secret.value);
      if (!value) {
        throw key_is_missing(call, name, *secret.value);
      }
      values[name] = std::move(*value);
    }
    const auto in_use = storage::key_ids_of(secrets);
    const auto key = key_to_rotate_to(call, ring, in_use);
    for (const auto& [name, value] : values) {
      storage::store_secret_value(call.db, name, key.encrypt(name, value));
    }
    done = {key.id(), values.size()};
    record_changes(call,
                   {describe_change("secret_key.rotate", done.key_id,
                                    boost::json::object{{"key", fmt::to_string(fmt::join(in_use, ", "))}},
                                    boost::json::object{{"key", done.key_id}})});
  });
  await_roster(call);
  return done;
}

std::optional<coded_line> missing_key_warning(const context& call) {
  storage::secret_reader reader(call.secret_key_file);
  auto unreadable = storage::load_declared_secrets(call.db);
  std::erase_if(unreadable, [&reader](const auto& each) {
    return !each.second.value || reader.value_of(each.first, each.second);
  });
  if (unreadable.empty()) {
    return std::nullopt;
  }
  const auto fault = storage::key_ring::read(call.secret_key_file).fault;
  return coded_line{line_code::stored_secrets_unreadable,
                    {{"count", std::to_string(unreadable.size())},
                     {"key", fmt::to_string(fmt::join(storage::key_ids_of(unreadable), ", "))},
                     {"file", fault.empty() ? std::string(call.secret_key_file) : fault}}};
}

}  // namespace tickring::operations
