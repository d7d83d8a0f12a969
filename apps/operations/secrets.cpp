#include "apps/operations/secrets.hpp"

#include <fmt/core.h>

#include <boost/json/value.hpp>

#include "apps/operations/audit.hpp"
#include "apps/operations/effects.hpp"
#include "apps/operations/guard.hpp"
#include "apps/operations/plain_name.hpp"
#include "apps/operations/secret_keys.hpp"
#include "storage/access/secret_grants.hpp"

namespace tickring::operations {
namespace {

/// Leaves `has_value` to the caller, since finding out reads a file.
secret_view view_of_secret(const context& call, const group_directory& groups, const std::string& name,
                           const storage::declared_secret& secret) {
  secret_view view{.name = name};
  if (call.caller.rights.admin) {
    view.source = secret.source;
    view.key_id = secret.value ? std::optional(secret.value->key_id) : std::nullopt;
  }
  for (const auto group : secret.groups) {
    if (call.caller.rights.has(group_role::edit, group)) {
      view.groups.push_back(groups.name_of(group));
    }
  }
  return view;
}

/// For the audit log. `shown_as` stands for a stored value.
boost::json::value audited(const context& call, const std::string& name,
                           const std::optional<storage::declared_secret>& secret,
                           const char* shown_as = hidden) {
  if (!secret) {
    return nullptr;
  }
  auto declaration = to_json(view_of_secret(call, group_directory(call), name, *secret));
  declaration.erase("has_value");
  if (secret->value) {
    declaration["value"] = shown_as;
  }
  return declaration;
}

/// The message does not repeat the source, which may be the value itself, given by mistake.
void check_secret_source(std::string_view source) {
  const bool variable =
      source.starts_with("env:") && source.size() > 4 && source.find('=') == std::string_view::npos;
  if (!variable && !source.starts_with("file:/")) {
    throw input_error(
        "a source is env:VARIABLE or file:/ABSOLUTE/PATH, on the server; a value goes in 'value'", "source");
  }
}

/// The secret with the source or the value that is asked for.
storage::declared_secret with_its_value(const context& call, const std::string& name,
                                        const secret_request& request,
                                        const std::optional<storage::declared_secret>& stored) {
  if (request.source && *request.source != storage::stored_source) {
    if (request.value) {
      throw input_error("give either 'source' or 'value'", "value");
    }
    check_secret_source(*request.source);
    return {.source = *request.source};
  }
  auto secret = stored.value_or(storage::declared_secret{});
  if (request.value) {
    if (request.value->empty() || request.value->size() > storage::max_secret_bytes) {
      throw input_error("a secret's value is 1 byte to 64 KB long", "value");
    }
    secret.source = storage::stored_source;
    secret.value = key_for_new_value(call).encrypt(name, *request.value);
  } else if (!stored || (request.source && !stored->value)) {
    throw input_error("give the secret's value, or a source at which the server finds it", "source");
  }
  return secret;
}

}  // namespace

boost::json::object to_json(const secret_view& secret) {
  boost::json::object object{{"name", secret.name}};
  if (secret.source) {
    object["source"] = *secret.source;
  }
  if (secret.key_id) {
    object["key"] = *secret.key_id;
  }
  object["groups"] = boost::json::array(secret.groups.begin(), secret.groups.end());
  object["has_value"] = secret.has_value;
  return object;
}

page<secret_view> list_secrets(context& call, const page_request& request) {
  const group_directory groups(call);
  storage::secret_reader reader(call.secret_key_file);
  std::vector<secret_view> views;
  for (const auto& [name, secret] : storage::load_declared_secrets(call.db)) {
    auto view = view_of_secret(call, groups, name, secret);
    if (name > request.after && (call.caller.rights.admin || !view.groups.empty())) {
      view.has_value = reader.value_of(name, secret).has_value();
      views.push_back(std::move(view));
    }
  }
  return cut_page(std::move(views), request, [](const secret_view& view) { return view.name; });
}

saved<secret_view> put_secret(context& call, const std::string& name, const secret_request& request,
                              const precondition& expected) {
  require_admin(call, "declare a secret");
  check_plain_name(name);
  saved<secret_view> result;
  storage::declared_secret secret;
  call.db.write([&] {
    const group_directory known(call);
    std::set<group_id> granted;
    for (std::size_t index = 0; request.groups && index < request.groups->size(); ++index) {
      granted.insert(known.referred_to((*request.groups)[index], fmt::format("groups[{}]", index)).id);
    }
    const auto stored = storage::find_declared_secret(call.db, name);
    expected.check_existence(stored.has_value());
    secret = with_its_value(call, name, request, stored);
    if (request.groups) {
      secret.groups = std::move(granted);
    }
    storage::declare_secret(call.db, name, secret);
    result = {view_of_secret(call, known, name, secret), !stored};
    // Whether the value is really another is not told, or the log would confirm guesses at it.
    record_changes(call,
                   {describe_change(
                       stored ? "secret.update" : "secret.create", name, audited(call, name, stored),
                       audited(call, name, secret, stored && request.value ? hidden_and_changed : hidden))});
  });
  await_roster(call);
  result.view.has_value = storage::secret_reader(call.secret_key_file).value_of(name, secret).has_value();
  return result;
}

void delete_secret(context& call, const std::string& name) {
  require_admin(call, "withdraw a secret");
  call.db.write([&] {
    const auto before = audited(call, name, storage::find_declared_secret(call.db, name));
    if (before.is_null()) {
      throw no_such("secret", name);
    }
    storage::delete_secret(call.db, name);
    record_changes(call, {describe_change("secret.delete", name, before, nullptr)});
  });
  await_roster(call);
}

}  // namespace tickring::operations
