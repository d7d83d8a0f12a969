#include "apps/operations/tokens.hpp"

#include <boost/json/value.hpp>

#include "apps/access/hashing.hpp"
#include "apps/operations/audit.hpp"
#include "apps/operations/guard.hpp"
#include "apps/operations/users.hpp"
#include "messages/text/input_error.hpp"
#include "messages/text/text.hpp"
#include "messages/time/time_text.hpp"

namespace tickring::operations {
namespace {

/// Lets a secret scanner recognise a token that has leaked.
constexpr std::string_view token_prefix = "tkr_";

user_view token_owner(context& call, const std::string& name) {
  if (name == call.caller.name) {
    return get_caller(call);
  }
  require_admin(call, "manage another user's tokens", "user");
  return get_user(call, name);
}

}  // namespace

boost::json::object to_json(const storage::credential_record& token) {
  return {{"id", token.id},
          {"name", token.name},
          {"user", token.user_name},
          {"created_at", format_instant(token.created_at)},
          {"expires_at",
           token.expires_at ? boost::json::value(format_instant(*token.expires_at)) : boost::json::value()}};
}

page<storage::credential_record> list_tokens(context& call, const std::optional<std::string>& user,
                                             const page_request& request) {
  std::optional<user_id> owner;
  if (user || !call.caller.rights.admin) {
    owner = token_owner(call, user.value_or(call.caller.name)).id;
  }
  return cut_page(
      storage::list_tokens(call.db, owner, request.after_id().value_or(0), request.rows_to_read()), request,
      [](const auto& token) { return std::to_string(token.id); });
}

new_token create_token(context& call, const std::string& name, const std::optional<std::string>& user,
                       std::optional<duration> lifetime) {
  if (name.empty() || name.size() > 100) {
    throw input_error("a token's name says what it is for, in 1 to 100 bytes", "name");
  }
  if (lifetime && *lifetime <= duration::zero()) {
    throw input_error("the token would have expired already", "expires_in");
  }
  new_token made{.record = {.name = name, .created_at = call.now()},
                 .secret = std::string(token_prefix) + random_token()};
  if (lifetime) {
    made.record.expires_at = made.record.created_at + *lifetime;
  }
  call.db.write([&] {
    const auto owner = token_owner(call, user.value_or(call.caller.name));
    made.record.user = owner.id;
    made.record.user_name = owner.name;
    storage::add_credential(call.db, made.record, access::token_digest(made.secret));
    record_changes(call, {describe_change("token.create", name, nullptr, to_json(made.record))});
  });
  return made;
}

void revoke_token(context& call, storage::credential_id id) {
  call.db.write([&] {
    const auto token = storage::find_credential(call.db, id);
    if (!token || token->kind == storage::credential_kind::login ||
        (token->user != call.caller.user && !call.caller.rights.admin)) {
      throw no_such("token", std::to_string(id));
    }
    storage::delete_credential(call.db, id);
    record_changes(call, {describe_change("token.revoke", token->name, to_json(*token), nullptr)});
  });
}

}  // namespace tickring::operations
