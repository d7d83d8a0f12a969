#include "apps/operations/users.hpp"

#include <fmt/core.h>

#include <boost/json/value.hpp>

#include "apps/access/bootstrap.hpp"
#include "apps/access/hashing.hpp"
#include "apps/operations/audit.hpp"
#include "apps/operations/guard.hpp"
#include "apps/operations/plain_name.hpp"
#include "messages/time/time_text.hpp"
#include "storage/access/credentials.hpp"
#include "storage/access/users.hpp"

namespace tickring::operations {
namespace {

constexpr std::size_t min_password_bytes = 8;
constexpr std::size_t max_password_bytes = 1024;

user_view view_of_user(const group_directory& groups, const storage::user_record& user) {
  user_view view{{.name = user.name, .admin = user.rights.admin, .run_code = user.rights.run_code},
                 user.id,
                 user.revision,
                 user.password_hash.has_value(),
                 user.created_at};
  for (const auto& [group, role] : user.rights.roles) {
    view.roles.emplace(groups.name_of(group), role);
  }
  return view;
}

storage::user_record existing_user(const context& call, const std::string& name) {
  auto user = storage::find_user_named(call.db, name);
  if (!user) {
    throw no_such("user", name);
  }
  return std::move(*user);
}

void keep_the_admin(const std::string& name) {
  if (name == access::admin_name) {
    throw refusal(refusal_kind::conflict, "the user 'admin' always exists, and is always an admin");
  }
}

}  // namespace

boost::json::object to_json(const user_view& user) {
  boost::json::object roles;
  for (const auto& [group, role] : user.roles) {
    roles[group] = name_of(role);
  }
  return {{"name", user.name},
          {"admin", user.admin},
          {"run_code", user.run_code},
          {"roles", std::move(roles)},
          {"has_password", user.has_password},
          {"id", user.id},
          {"revision", user.revision},
          {"created_at", format_instant(user.created_at)}};
}

page<user_view> list_users(context& call, const page_request& request) {
  require_admin(call, "list the users");
  const group_directory groups(call);
  std::vector<user_view> views;
  for (const auto& user : storage::list_users(call.db, request.after, request.rows_to_read())) {
    views.push_back(view_of_user(groups, user));
  }
  return cut_page(std::move(views), request, [](const user_view& view) { return view.name; });
}

user_view get_user(context& call, const std::string& name) {
  require_admin(call, "look at users");
  return view_of_user(group_directory(call), existing_user(call, name));
}

user_view get_caller(context& call) {
  return view_of_user(group_directory(call), existing_user(call, call.caller.name));
}

saved<user_view> put_user(context& call, const user_spec& spec, const std::optional<std::string>& password,
                          const precondition& expected) {
  require_admin(call, "create or change a user");
  check_plain_name(spec.name);
  if (!spec.admin) {
    keep_the_admin(spec.name);
  }
  const auto password_hash = password ? std::optional(hash_new_password(*password)) : std::nullopt;
  saved<user_view> result;
  call.db.write([&] {
    const group_directory groups(call);
    const auto stored = storage::find_user_named(call.db, spec.name);
    expected.check(stored);
    auto user = stored.value_or(storage::user_record{.name = spec.name, .created_at = call.now()});
    user.rights = {.admin = spec.admin, .run_code = spec.run_code};
    for (const auto& [group, role] : spec.roles) {
      user.rights.roles.emplace(groups.referred_to(group, "roles." + group).id, role);
    }
    if (password_hash) {
      user.password_hash = password_hash;
      storage::delete_credentials(call.db, user.id, storage::credential_kind::login, call.caller.credential);
    } else if (stored && stored->rights == user.rights) {
      result = {view_of_user(groups, user), false};
      return;
    }
    storage::save_user(call.db, user);
    result = {view_of_user(groups, user), !stored};
    const auto before =
        stored ? boost::json::value(to_json(view_of_user(groups, *stored))) : boost::json::value();
    record_changes(call, {describe_change(stored ? "user.update" : "user.create", spec.name, before,
                                          to_json(result.view))});
    if (stored && password_hash) {
      record_changes(call, {{.action = "user.password", .subject = spec.name}});
    }
  });
  return result;
}

void delete_user(context& call, const std::string& name, const precondition& expected) {
  require_admin(call, "delete a user");
  keep_the_admin(name);
  call.db.write([&] {
    const std::optional user = existing_user(call, name);
    expected.check(user);
    storage::delete_user(call.db, user->id);
    record_changes(call, {describe_change("user.delete", name,
                                          to_json(view_of_user(group_directory(call), *user)), nullptr)});
  });
}

std::string hash_new_password(const std::string& password) {
  if (password.size() < min_password_bytes || password.size() > max_password_bytes) {
    throw input_error(
        fmt::format("a password is {} to {} bytes long", min_password_bytes, max_password_bytes), "password");
  }
  return access::hash_password(password);
}

}  // namespace tickring::operations
