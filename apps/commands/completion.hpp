#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "apps/commands/command.hpp"

namespace tickring::commands {

/// The first argument with which the scripts in packaging/completion ask. The last is the word being typed.
inline constexpr std::string_view completion_request = "__complete";

/// What `partial` may become after the words `before`: the one line `FILE` or `DIR`, for the shell to
/// complete, or else a line for each candidate, with its help after a tab.
std::string completions(const command& root, const std::vector<std::string_view>& before,
                        std::string_view partial);

}  // namespace tickring::commands
