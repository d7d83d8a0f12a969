#include "apps/api/api.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "apps/api/callers.hpp"
#include "apps/api/replies.hpp"
#include "apps/api/routes.hpp"
#include "apps/http/server.hpp"
#include "messages/text/words.hpp"

namespace tickring::api {
namespace {

constexpr std::string_view api_root = "/api/v1/";

/// If the path fits the pattern, the segment that stands for its placeholder, or empty if it has none.
std::optional<std::string_view> match_path(std::string_view pattern,
                                           const std::vector<std::string_view>& path) {
  const auto wanted = pieces_of(pattern, "/");
  if (wanted.size() != path.size()) {
    return std::nullopt;
  }
  std::string_view placeholder;
  for (std::size_t index = 0; index < path.size(); ++index) {
    if (wanted[index].starts_with('{')) {
      placeholder = path[index];
    } else if (wanted[index] != path[index]) {
      return std::nullopt;
    }
  }
  return placeholder;
}

struct routing {
  const route* chosen = nullptr;
  std::string_view placeholder;
  std::vector<std::string_view> other_methods;
};

routing find_route(const http::request& request) {
  routing found;
  const std::string_view path = request.path;
  // `jobs//run` must not be read as the job called `run`.
  if (!path.starts_with(api_root) || path.find("//") != std::string_view::npos) {
    return found;
  }
  const auto segments = pieces_of(path.substr(api_root.size()), "/");
  for (const auto& candidate : all_routes()) {
    const auto placeholder = match_path(candidate.path, segments);
    if (placeholder && candidate.method == request.method) {
      return {&candidate, *placeholder};
    }
    if (placeholder) {
      found.other_methods.push_back(candidate.method);
    }
  }
  return found;
}

http::response no_route_reply(const routing& found) {
  if (found.other_methods.empty()) {
    return http::problem(404, "there is no such route; /api/v1/openapi.json describes them all");
  }
  const auto allowed = fmt::to_string(fmt::join(found.other_methods, ", "));
  auto response = http::problem(405, "this path takes " + allowed);
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace

const std::vector<route>& all_routes() {
  static const auto routes = [] {
    std::vector<route> joined;
    for (const auto& part :
         {server_routes(), job_routes(), run_routes(), flow_routes(), calendar_routes(), group_routes(),
          user_routes(), alert_routes(), import_routes(), console_routes()}) {
      joined.insert(joined.end(), part.begin(), part.end());
    }
    return joined;
  }();
  return routes;
}

struct rest_api::parts {
  api_settings settings;
  node& scheduler;
  const time_source& clock;
  access::login_throttle throttle;
  route metrics = metrics_route(settings);

  parts(api_settings given, node& running, const time_source& source)
      : settings(std::move(given)), scheduler(running), clock(source) {}

  void serve(storage::database& db, const http::request& request, const http::responder& respond) {
    const bool is_scrape = request.path == metrics.path && request.method == metrics.method;
    const auto found = is_scrape ? routing{&metrics} : find_route(request);
    operations::context call{.db = db,
                             .clock = clock,
                             .zone = settings.zone,
                             .scheduler = &scheduler,
                             .node_name = settings.node_name};
    if (found.chosen == nullptr || !found.chosen->open_to_anyone) {
      call.caller = identify_caller(db, request, call.now());
    }
    if (found.chosen == nullptr) {
      respond(no_route_reply(found));
      return;
    }
    exchange asked{.request = request,
                   .respond = respond,
                   .settings = settings,
                   .throttle = throttle,
                   .call = std::move(call),
                   .name = decode_url_part(found.placeholder, false),
                   .query = {parse_query(request.query), found.chosen->query_keys}};
    found.chosen->serve(asked);
  }
};

rest_api::rest_api(api_settings settings, node& scheduler, const time_source& clock)
    : parts_(std::make_unique<parts>(std::move(settings), scheduler, clock)) {}

rest_api::~rest_api() = default;

access::login_throttle& rest_api::throttle() {
  return parts_->throttle;
}

bool rest_api::knows_caller(storage::database& db, const http::request& head) const {
  try {
    identify_caller(db, head, parts_->clock.now().wall);
    return true;
  } catch (const operations::refusal&) {
    return false;
  }
}

void rest_api::handle(storage::database& db, const http::request& request, const http::responder& respond) {
  const http::responder respond_privately = [respond](http::response response) {
    response.headers.emplace_back("Cache-Control", "no-store");
    respond(std::move(response));
  };
  try {
    parts_->serve(db, request, respond_privately);
  } catch (const input_error& error) {
    respond_privately(problem_reply(error));
  } catch (const operations::refusal& refused) {
    respond_privately(problem_reply(refused));
  } catch (const storage::store_error& error) {
    spdlog::warn("{} {}: {}", request.method, in_quotes(request.path), error.what());
    respond_privately(problem_reply(operations::refusal(operations::refusal_kind::unavailable,
                                                        fmt::format("the store failed: {}", error.what()))));
  } catch (const std::exception& error) {
    spdlog::error("{} {}: {}", request.method, in_quotes(request.path), error.what());
    respond_privately(http::problem(500, "the server failed; its log says why"));
  }
}

}  // namespace tickring::api
