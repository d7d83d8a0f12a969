#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "storage/database.hpp"

namespace tickring::access {

/// The user who always exists, and is always an admin.
inline constexpr std::string_view admin_name = "admin";

/// Files in the data folder, each of one line, that only their owner can read.
inline constexpr std::string_view admin_token_file = "admin-token";
inline constexpr std::string_view admin_password_file = "admin-password";

struct admin_settings {
  std::filesystem::path data_dir;
  std::optional<std::string> token;     ///< Replaces the generated one, whose file is then removed.
  std::optional<std::string> password;  ///< Likewise.
};

/// Where the generated secrets are. Unset if a setting, or the user, replaced that secret.
struct admin_files {
  std::optional<std::filesystem::path> token;
  std::optional<std::filesystem::path> password;
};

/// For each start: sees to it that the user `admin` exists, with a token and a password.
/// Throws `input_error` for a setting that cannot be used.
admin_files ensure_admin(storage::database& db, const admin_settings& settings, instant now);

/// Gives `admin` a new random token and password, and ends its other tokens and logins. A server may be
/// running on the store.
admin_files reset_admin(storage::database& db, const std::filesystem::path& data_dir, instant now);

/// The executor token in `file`, which is made for its owner alone if need be. A cluster's nodes share one.
std::string ensure_executor_token(storage::database& db, const std::filesystem::path& file);

}  // namespace tickring::access
