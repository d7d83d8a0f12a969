#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tickring::access {

/// Argon2id, with a salt of its own. It takes 64 MiB and tens of milliseconds: call it outside a transaction.
std::string hash_password(std::string_view password);

/// What to store for one of XXL-Job's unsalted MD5 or SHA-256 hashes: Argon2id of it. Unset if it is neither,
/// or is that of the stock password.
std::optional<std::string> wrap_old_hash(std::string_view hex_digest);

/// Takes as long with no hash as with one, so that the time does not tell which users exist.
bool password_matches(const std::optional<std::string>& hash, std::string_view password);

/// What is stored of a token. Tokens are random, so a quick hash is enough.
std::string token_digest(std::string_view token);

/// Throws `input_error` for `field` unless `token` can travel in an HTTP header as it is.
void check_token_text(std::string_view token, const std::string& field);

}  // namespace tickring::access
