#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "messages/model/executor.hpp"

/// XXL-Job's wire formats, for every dialect from 2.2 to 3.5.
namespace tickring::xxl {

// What executors send to their admin: `/api/registry`, `/api/registryRemove` and `/api/callback`.

inline constexpr std::string_view token_header = "XXL-JOB-ACCESS-TOKEN";
inline constexpr std::string_view app_name_header = "XXL-JOB-APPNAME";

/// Reads a heartbeat or a farewell; the caller sets `leaving`. Only 3.5 sends `app_name_header`, so that
/// gives the trigger path. Throws `input_error`.
registration read_registration(std::string_view body, bool has_app_name_header);

struct callback_batch {
  std::vector<run_result> results;
  /// Items with no usable log id or code. Refusing the batch for them would bring it back for ever.
  std::size_t unreadable = 0;
};

/// Reads any form of callback. Throws `input_error` if the body is not a JSON list of items.
callback_batch read_callbacks(std::string_view body);

// Both replies go out with HTTP 200 and `Content-Type: application/json`.

inline constexpr std::string_view ok_reply =
    R"({"code":200,"msg":null,"content":null,"data":null,"success":true})";

std::string refusal_reply(std::string_view message);

/// XXL-Job's own words for it, which operators search for.
inline constexpr std::string_view wrong_token_message = "The access token is wrong.";

}  // namespace tickring::xxl
