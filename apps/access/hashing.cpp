#include "apps/access/hashing.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "messages/input_error.hpp"

namespace tickring::access {
namespace {

void start_sodium() {
  if (sodium_init() < 0) {
    throw std::runtime_error("libsodium could not start");
  }
}

}  // namespace

std::string hash_password(std::string_view password) {
  start_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                            crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("not enough memory to hash a password");
  }
  return hash.data();
}

bool password_matches(const std::optional<std::string>& hash, std::string_view password) {
  if (!hash) {
    hash_password(password);
    return false;
  }
  start_sodium();
  return crypto_pwhash_str_verify(hash->c_str(), password.data(), password.size()) == 0;
}

std::string token_digest(std::string_view token) {
  start_sodium();
  std::array<unsigned char, crypto_generichash_BYTES> digest{};
  crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(token.data()),
                     token.size(), nullptr, 0);
  std::array<char, crypto_generichash_BYTES * 2 + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

void check_token_text(std::string_view token, const std::string& field) {
  const auto visible = [](char letter) {
    return letter > ' ' && letter <= '~';
  };
  if (token.empty() || token.size() > 255 || !std::ranges::all_of(token, visible)) {
    throw input_error("a token must be 1 to 255 ASCII letters, digits or symbols, with no spaces", field);
  }
}

}  // namespace tickring::access
