#include "apps/access/authentication.hpp"

#include "apps/access/hashing.hpp"
#include "storage/access/credentials.hpp"
#include "storage/access/users.hpp"

namespace tickring::access {
namespace {

std::optional<principal> authenticate(storage::database& db, std::string_view secret, bool as_login,
                                      instant now) {
  const auto credential = storage::find_credential_by_digest(db, token_digest(secret));
  if (!credential || (credential->kind == storage::credential_kind::login) != as_login ||
      (credential->expires_at && *credential->expires_at <= now)) {
    return std::nullopt;
  }
  auto user = storage::find_user(db, credential->user);
  if (!user) {
    return std::nullopt;
  }
  return principal{.user = user->id,
                   .name = std::move(user->name),
                   .rights = std::move(user->rights),
                   .credential = credential->id,
                   .via = as_login
                              ? credential->name
                              : "token " + std::to_string(credential->id) + " (" + credential->name + ")"};
}

}  // namespace

std::optional<principal> authenticate_token(storage::database& db, std::string_view token, instant now) {
  return authenticate(db, token, false, now);
}

std::optional<principal> authenticate_login(storage::database& db, std::string_view secret, instant now) {
  return authenticate(db, secret, true, now);
}

}  // namespace tickring::access
