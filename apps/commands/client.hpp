#pragma once

#include <boost/json/value.hpp>
#include <cstddef>
#include <cstdio>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "actors/http/curl_client.hpp"
#include "apps/commands/command.hpp"
#include "apps/commands/server_address.hpp"
#include "messages/model/job.hpp"

namespace tickring::commands {

namespace json = boost::json;
class progress_bar;

/// The server said no.
class api_error : public command_error {
public:
  api_error(long status, std::string detail, std::string field);

  long status;
  std::string detail;
  std::string field;
};

/// `/COLLECTION/NAME`, with the name percent-encoded.
std::string path_of(std::string_view collection, std::string_view name);

struct api_call {
  std::string method = "GET";
  std::string path;  ///< What follows `/api/v1`.
  text_map query;
  json::value body;  ///< Null for none.
  text_map headers;
  progress_bar* progress = nullptr;
  std::FILE* download = nullptr;  ///< Takes the body of a successful reply.
};

/// Calls the REST API over one connection. Throws `api_error`, or `command_error` if there is no answer.
class client {
public:
  explicit client(const arguments& typed);

  /// Returns null for a reply with no body.
  json::value send(const api_call& call);

  json::value get(const std::string& path, const text_map& query = {});
  /// Unset if the server has no such object.
  std::optional<json::value> find(const std::string& path);
  json::value post(const std::string& path, const json::value& body = {});
  void remove(const std::string& path);

  /// Follows the pages, and returns `items` and `next` as if they were one page.
  json::value list(const std::string& path, text_map query = {},
                   std::size_t limit = std::numeric_limits<std::size_t>::max());

  const std::string& url() const {
    return server_.url;
  }

  /// The `ETag` of the last reply, for `If-Match`.
  const std::string& etag() const {
    return etag_;
  }

private:
  server_address server_;
  curl_client http_;
  std::string etag_;
};

}  // namespace tickring::commands
