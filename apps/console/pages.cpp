#include "apps/console/pages.hpp"

#include <algorithm>

#include "apps/console/assets.hpp"

namespace tickring::console {
namespace {

/// Trusted Types makes the browser refuse any text that a script tries to turn into markup.
constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

}  // namespace

std::optional<http::response> find_page(const http::request& request) {
  const auto all = assets();
  const auto found = std::ranges::find(all, request.path, &asset::path);
  if (found == all.end()) {
    return std::nullopt;
  }
  http::response reply{.content_type = std::string(found->content_type),
                       .headers = {{"Content-Security-Policy", content_policy},
                                   {"X-Content-Type-Options", "nosniff"},
                                   {"Referrer-Policy", "same-origin"},
                                   {"Cache-Control", "no-cache"},
                                   {"Vary", "Accept-Encoding"},
                                   {"ETag", std::string(found->etag)}}};
  if (request.header("if-none-match") == found->etag) {
    reply.status = 304;
  } else if (request.header("accept-encoding").value_or("").find("gzip") != std::string_view::npos) {
    reply.headers.emplace_back("Content-Encoding", "gzip");
    reply.body = found->gzipped;
  } else {
    reply.body = found->plain;
  }
  return reply;
}

}  // namespace tickring::console
