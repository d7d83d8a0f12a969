#include "apps/commands/client.hpp"

#include <curl/curl.h>
#include <fmt/core.h>

#include <array>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <utility>

#include "apps/commands/output.hpp"
#include "apps/commands/terminal.hpp"

namespace tickring::commands {
namespace {

std::string percent_encoded(std::string_view text) {
  const std::unique_ptr<char, void (*)(void*)> encoded(
      curl_easy_escape(nullptr, std::string(text).c_str(), 0), curl_free);
  return encoded.get();
}

std::string target_of(const api_call& call) {
  auto target = "/api/v1" + call.path;
  char separator = '?';
  for (const auto& [name, value] : call.query) {
    target += fmt::format("{}{}={}", std::exchange(separator, '&'), name, percent_encoded(value));
  }
  return target;
}

struct transfer {
  CURL* curl;
  const api_call& call;
  std::string body;

  long status() const {
    long code = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &code);
    return code;
  }
};

std::size_t on_reply_bytes(char* bytes, std::size_t /*one*/, std::size_t count, transfer* state) {
  if (state->call.download != nullptr && state->status() == 200) {
    return std::fwrite(bytes, 1, count, state->call.download);
  }
  state->body.append(bytes, count);
  return count;
}

int on_progress(progress_bar* bar, curl_off_t to_receive, curl_off_t received, curl_off_t to_send,
                curl_off_t sent) {
  if (sent < to_send) {
    bar->update(sent, to_send);
  } else {
    bar->update(received, to_receive);
  }
  return 0;
}

void set_connection_options(CURL* curl, const server_address& server) {
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "tickring/" TICKRING_VERSION);
  curl_easy_setopt(curl, CURLOPT_PATH_AS_IS, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 10L);
  if (!server.ca_file.empty()) {
    curl_easy_setopt(curl, CURLOPT_CAINFO, server.ca_file.c_str());
    curl_easy_setopt(curl, CURLOPT_CAPATH, nullptr);
  }
  if (server.is_local) {
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, 0L);
    curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
  }
}

void set_patience(CURL* curl, const api_call& call) {
  // Work that has a progress bar may keep the server silent for long, and its user can see that.
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, call.progress == nullptr ? 60L : 3600L);
  if (call.progress != nullptr) {
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, on_progress);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, call.progress);
  }
}

json::value read_reply(const transfer& done, const std::string& url) {
  boost::system::error_code not_json;
  auto value = json::parse(done.body, not_json);
  const auto status = done.status();
  if (status / 100 == 2 && (!not_json || done.body.empty())) {
    return value;
  }
  if (const auto detail = text_at(value, "detail"); !detail.empty()) {
    throw api_error(status, detail, text_at(value, "field"));
  }
  throw command_error(exit_unreachable,
                      fmt::format("{} answered HTTP {}, and not as a Tickring server does", url, status));
}

}  // namespace

api_error::api_error(long status, std::string detail, std::string field)
    : command_error(status == 400 || status == 413 || status == 422 ? exit_bad_input : exit_failed,
                    field.empty() || detail.starts_with(field) ? detail : field + ": " + detail),
      status(status),
      detail(std::move(detail)),
      field(std::move(field)) {}

std::string path_of(std::string_view collection, std::string_view name) {
  if (name.empty()) {
    throw command_error(exit_bad_input, "a name cannot be empty");
  }
  return fmt::format("/{}/{}", collection, percent_encoded(name));
}

client::client(const arguments& typed)
    : server_(find_server(typed)), curl_(curl_easy_init(), curl_easy_cleanup) {}

json::value client::send(const api_call& call) {
  auto* curl = curl_.get();
  curl_easy_reset(curl);
  set_connection_options(curl, server_);
  set_patience(curl, call);
  curl_easy_setopt(curl, CURLOPT_URL, (server_.url + target_of(call)).c_str());
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, call.method.c_str());

  auto header_values = call.headers;
  header_values["Authorization"] = "Bearer " + server_.token;
  const auto body = call.body.is_null() ? "" : json::serialize(call.body);
  if (call.method == "POST" || call.method == "PUT") {
    header_values["Content-Type"] = "application/json";
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body.c_str());
  }
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(nullptr, curl_slist_free_all);
  for (const auto& [name, value] : header_values) {
    headers.reset(curl_slist_append(headers.release(), fmt::format("{}: {}", name, value).c_str()));
  }
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());

  transfer state{curl, call};
  std::array<char, CURL_ERROR_SIZE> cause{};
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_reply_bytes);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &state);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, cause.data());
  const auto outcome = curl_easy_perform(curl);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, nullptr);
  if (outcome == CURLE_WRITE_ERROR) {
    throw command_error(exit_failed, "the download could not be written; is the disk full?");
  }
  if (outcome != CURLE_OK) {
    throw command_error(exit_unreachable, fmt::format("no answer from {}: {}", server_.url, cause.data()));
  }
  return read_reply(state, server_.url);
}

json::value client::get(const std::string& path, const text_map& query) {
  return send({.path = path, .query = query});
}

std::optional<json::value> client::find(const std::string& path) {
  try {
    return get(path);
  } catch (const api_error& error) {
    if (error.status != 404) {
      throw;
    }
    return std::nullopt;
  }
}

json::value client::post(const std::string& path, const json::value& body) {
  return send({.method = "POST", .path = path, .body = body});
}

void client::remove(const std::string& path) {
  send({.method = "DELETE", .path = path});
}

json::value client::list(const std::string& path, text_map query, std::size_t limit) {
  constexpr std::size_t largest_page = 1000;
  const progress_bar bar("Listing");
  json::array items;
  json::value next;
  do {
    query["limit"] = std::to_string(std::min(limit - items.size(), largest_page));
    auto page = get(path, query);
    for (auto& item : page.at("items").as_array()) {
      items.push_back(std::move(item));
    }
    next = page.at("next");
    query["cursor"] = text_of(next);
  } while (!next.is_null() && items.size() < limit);
  json::object joined;
  joined["items"] = std::move(items);
  joined["next"] = std::move(next);
  return joined;
}

std::string client::etag() const {
  curl_header* found = nullptr;
  return curl_easy_header(curl_.get(), "ETag", 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
}

}  // namespace tickring::commands
