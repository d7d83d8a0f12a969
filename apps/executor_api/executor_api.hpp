#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "apps/http/server.hpp"
#include "messages/time/time.hpp"

namespace tickring {

class node;

/// The most that is read from a caller who has shown no valid token.
inline constexpr std::size_t max_anonymous_body_bytes = 64 * 1024;

enum class executor_call { registry, registry_remove, callback };

struct executor_api_settings {
  std::string prefix;                ///< Served besides `/` and `/xxl-job-admin`. Empty, or like `/a/b`.
  std::optional<std::string> token;  ///< The server's executor token. Unset takes any caller.
  std::size_t max_callback_bytes = 0;
};

/// What XXL-Job's executors call on their admin. It runs on the HTTP server's thread, and never blocks.
class executor_api {
public:
  executor_api(executor_api_settings settings, node& scheduler);

  std::optional<executor_call> call_at(std::string_view path) const;

  void admit(executor_call call, const http::request& head, std::optional<std::uint64_t> announced_bytes,
             const std::function<void(http::admission)>& admit);

private:
  bool server_accepts(std::string_view token) const;
  bool anyone_accepts(std::string_view token) const;

  void handle(executor_call call, const http::request& request, const http::responder& respond);
  void take_registration(const http::request& request, bool leaving, http::responder respond);
  void take_results(const http::request& request, http::responder respond);

  /// Warns, but not so often that a caller could fill the log.
  void complain(const http::request& request, std::string_view fault);

  executor_api_settings settings_;
  node& scheduler_;
  steady_time quiet_until_;
};

}  // namespace tickring
