#include "apps/operations/login_links.hpp"

#include "apps/access/bootstrap.hpp"
#include "apps/access/hashing.hpp"
#include "apps/operations/guard.hpp"
#include "apps/operations/logins.hpp"
#include "messages/text/text.hpp"
#include "storage/access/credentials.hpp"
#include "storage/access/users.hpp"

namespace tickring::operations {
namespace {

/// A code is stored as a short login, so that whatever ends a user's logins ends it too. The prefix, which
/// holds a space, cannot be in a cookie, so the code is no login until it is spent.
std::string digest_of_code(const std::string& code) {
  return access::token_digest("login link " + code);
}

storage::credential_record unspent_code(const context& call, const std::string& code) {
  auto link = storage::find_credential_by_digest(call.db, digest_of_code(code));
  if (!link || link->kind != storage::credential_kind::login || link->expires_at <= call.now()) {
    throw refusal(refusal_kind::unauthenticated, "this login link has been used, or has expired");
  }
  return std::move(*link);
}

}  // namespace

std::string make_login_code(context& call) {
  require_admin(call, "make a login link");
  auto code = random_token();
  call.db.write([&] {
    storage::credential_record link{
        .user = storage::find_user_named(call.db, std::string(access::admin_name)).value().id,
        .kind = storage::credential_kind::login,
        .name = "login link",
        .created_at = call.now(),
        .expires_at = call.now() + login_link_lifetime};
    storage::add_credential(call.db, link, digest_of_code(code));
  });
  return code;
}

std::string log_in_by_code(context& call, const std::string& code, const std::string& peer) {
  // A wrong code must not cost the scheduler a turn at writing.
  unspent_code(call, code);
  std::string secret;
  call.db.write([&] {
    const auto link = unspent_code(call, code);
    storage::delete_credential(call.db, link.id);
    secret = start_login(call, link.user, "login by link from " + peer);
  });
  return secret;
}

}  // namespace tickring::operations
