#include "apps/api/api.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "apps/api/callers.hpp"
#include "apps/api/replies.hpp"
#include "apps/api/routes.hpp"
#include "apps/http/server.hpp"
#include "apps/operations/effects.hpp"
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
  using continuation = std::function<void(exchange&)>;

  api_settings settings;
  node& scheduler;
  const time_source& clock;
  worker_submit submit;
  access::login_throttle throttle;
  route metrics = metrics_route(settings);

  parts(api_settings given, node& running, const time_source& source, worker_submit workers)
      : settings(std::move(given)), scheduler(running), clock(source), submit(std::move(workers)) {}

  /// Serves the request by its route or, if there is one, by `instead`.
  void handle(storage::database& db, const http::request& request, const http::responder& respond,
              const continuation& instead) {
    operations::context call{.db = db,
                             .clock = clock,
                             .zone = settings.zone,
                             .scheduler = &scheduler,
                             .node_name = settings.node_name};
    const auto reply = operations::holding_replies(
        call, respond, [](const operations::refusal& late) { return problem_reply(late); });
    try {
      serve(std::move(call), request, reply, instead);
    } catch (const input_error& error) {
      reply(problem_reply(error));
    } catch (const operations::refusal& refused) {
      reply(problem_reply(refused));
    } catch (const storage::store_error& error) {
      spdlog::warn("{} {}: {}", request.method, in_quotes(request.path), error.what());
      reply(problem_reply(operations::refusal(operations::refusal_kind::unavailable,
                                              fmt::format("the store failed: {}", error.what()))));
    } catch (const std::exception& error) {
      spdlog::error("{} {}: {}", request.method, in_quotes(request.path), error.what());
      reply(http::problem(500, "the server failed; its log says why"));
    }
  }

  void serve(operations::context call, const http::request& request, const http::responder& respond,
             const continuation& instead) {
    const bool is_scrape = request.path == metrics.path && request.method == metrics.method;
    const auto found = is_scrape ? routing{&metrics} : find_route(request);
    if (found.chosen == nullptr || !found.chosen->open_to_anyone) {
      call.caller = identify_caller(call.db, request, call.now());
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
    if (instead) {
      return instead(asked);
    }
    found.chosen->serve(asked);
    if (asked.reply_when_in_force) {
      go_on_when_in_force(asked);
    }
  }

  void go_on_when_in_force(const exchange& asked) {
    const auto go_on = [this, request = asked.request, respond = asked.respond,
                        next = asked.reply_when_in_force](storage::database& db) {
      handle(db, request, respond, next);
    };
    operations::when_in_force(asked.call, [this, go_on, respond = asked.respond](const auto& late) {
      if (late) {
        respond(problem_reply(*late));
      } else if (!submit(go_on)) {
        respond(
            http::problem(503, "The change is in force, but too many API requests are waiting to show it."));
      }
    });
  }
};

rest_api::rest_api(api_settings settings, node& scheduler, const time_source& clock, worker_submit submit)
    : parts_(std::make_unique<parts>(std::move(settings), scheduler, clock, std::move(submit))) {}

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
  parts_->handle(db, request, respond_privately, {});
}

}  // namespace tickring::api
