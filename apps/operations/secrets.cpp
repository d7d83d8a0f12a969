#include "apps/operations/secrets.hpp"

#include <fmt/core.h>

#include <boost/json/value.hpp>

#include "apps/operations/audit.hpp"
#include "apps/operations/effects.hpp"
#include "apps/operations/guard.hpp"
#include "apps/operations/plain_name.hpp"
#include "storage/access/secret_grants.hpp"

namespace tickring::operations {
namespace {

/// Leaves `has_value` to the caller, since finding out reads a file.
secret_view view_of_secret(const context& call, const group_directory& groups, const std::string& name,
                           const storage::declared_secret& secret) {
  secret_view view{.name = name};
  if (call.caller.rights.admin) {
    view.source = secret.source;
  }
  for (const auto group : secret.groups) {
    if (call.caller.rights.has(group_role::edit, group)) {
      view.groups.push_back(groups.name_of(group));
    }
  }
  return view;
}

/// The declaration in the store, or null.
boost::json::value stored_declaration(const context& call, const std::string& name) {
  const auto secrets = storage::load_declared_secrets(call.db);
  const auto found = secrets.find(name);
  if (found == secrets.end()) {
    return nullptr;
  }
  auto declaration = to_json(view_of_secret(call, group_directory(call), name, found->second));
  declaration.erase("has_value");
  return declaration;
}

/// The message does not repeat the source, which may be the value itself, given by mistake.
void check_secret_source(std::string_view source) {
  const bool variable =
      source.starts_with("env:") && source.size() > 4 && source.find('=') == std::string_view::npos;
  if (!variable && !source.starts_with("file:/")) {
    throw input_error("a source is env:VARIABLE or file:/ABSOLUTE/PATH, on the server, and never the value",
                      "source");
  }
}

}  // namespace

boost::json::object to_json(const secret_view& secret) {
  boost::json::object object{{"name", secret.name}};
  if (secret.source) {
    object["source"] = *secret.source;
  }
  object["groups"] = boost::json::array(secret.groups.begin(), secret.groups.end());
  object["has_value"] = secret.has_value;
  return object;
}

page<secret_view> list_secrets(context& call, const page_request& request) {
  const group_directory groups(call);
  std::vector<secret_view> views;
  for (const auto& [name, secret] : storage::load_declared_secrets(call.db)) {
    auto view = view_of_secret(call, groups, name, secret);
    if (name > request.after && (call.caller.rights.admin || !view.groups.empty())) {
      view.has_value = storage::read_secret(secret.source).has_value();
      views.push_back(std::move(view));
    }
  }
  return cut_page(std::move(views), request, [](const secret_view& view) { return view.name; });
}

saved<secret_view> put_secret(context& call, const std::string& name, const std::string& source,
                              const std::vector<std::string>& groups) {
  require_admin(call, "declare a secret");
  check_plain_name(name);
  check_secret_source(source);
  saved<secret_view> result;
  call.db.write([&] {
    const group_directory known(call);
    storage::declared_secret secret{.source = source};
    for (std::size_t index = 0; index < groups.size(); ++index) {
      secret.groups.insert(known.referred_to(groups[index], fmt::format("groups[{}]", index)).id);
    }
    const auto before = stored_declaration(call, name);
    storage::declare_secret(call.db, name, secret);
    result = {view_of_secret(call, known, name, secret), before.is_null()};
    record_changes(call, {describe_change(result.created ? "secret.create" : "secret.update", name, before,
                                          stored_declaration(call, name))});
  });
  await_roster(call);
  result.view.has_value = storage::read_secret(source).has_value();
  return result;
}

void delete_secret(context& call, const std::string& name) {
  require_admin(call, "withdraw a secret");
  call.db.write([&] {
    const auto before = stored_declaration(call, name);
    if (before.is_null()) {
      throw no_such("secret", name);
    }
    storage::delete_secret(call.db, name);
    record_changes(call, {describe_change("secret.delete", name, before, nullptr)});
  });
  await_roster(call);
}

}  // namespace tickring::operations
