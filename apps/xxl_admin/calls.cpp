#include "apps/xxl_admin/calls.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "apps/api/replies.hpp"
#include "messages/document/values.hpp"
#include "messages/text/text.hpp"
#include "messages/text/words.hpp"
#include "messages/time/time_text.hpp"
#include "storage/catalog/imports.hpp"

namespace tickring::xxl_admin {
namespace {

boost::json::object envelope(int code, const boost::json::value& message, const boost::json::value& payload) {
  boost::json::object object{{"code", code}, {"success", code == 200}};
  object["msg"] = message;
  object["content"] = payload;
  object["data"] = payload;
  return object;
}

}  // namespace

http::response success_reply(generation login, const boost::json::value& payload) {
  return api::json_reply(
      envelope(200, login == generation::from_3_2 ? boost::json::value("Success") : nullptr, payload));
}

http::response failure_reply(std::string_view cause) {
  return api::json_reply(envelope(500, boost::json::string(clean_text(cause)), nullptr));
}

std::string_view cookie_of(generation login) {
  return login == generation::before_3_2 ? "XXL_JOB_LOGIN_IDENTITY" : "xxl_job_login_token";
}

boost::json::value date_json(std::optional<instant> when) {
  if (!when) {
    return nullptr;
  }
  auto text = format_instant(*when);
  text.pop_back();
  return boost::json::string(text + "+00:00");
}

bool has_part(std::string_view text, std::string_view part) {
  return lower_case(text).find(lower_case(part)) != std::string::npos;
}

std::string admin_call::zone() const {
  const auto imported = storage::load_import_zones(context.db);
  return imported ? imported->cron : context.zone;
}

due_time admin_call::time_in(std::string_view text, const std::string& name) const {
  return second_of(within(name, [&] { return parse_instant(trimmed(text), zone()); }));
}

page_window admin_call::window() const {
  constexpr std::int64_t usual_size = 10;
  const auto read = [this](std::string_view name, std::string_view later_name, std::int64_t fallback) {
    const auto value = given.number(name, given.number(later_name, fallback));
    if (value < 0) {
      throw input_error("it may not be negative", std::string(given.has(name) ? name : later_name));
    }
    return static_cast<std::size_t>(std::min<std::int64_t>(value, INT32_MAX));
  };
  return {read("start", "offset", 0), read("length", "pagesize", usual_size)};
}

void admin_call::reply(const boost::json::value& payload, http::header_list headers) const {
  auto response = success_reply(login, payload);
  std::ranges::move(headers, std::back_inserter(response.headers));
  respond(std::move(response));
}

// `data` is a list up to 3.2 and an object after it, so the request has to say which is wanted.
void admin_call::reply_page(boost::json::array rows, std::size_t total) const {
  const bool names_new = given.has("offset") || given.has("pagesize");
  if (given.has("start") || given.has("length") || (!names_new && login == generation::before_3_2)) {
    respond(api::json_reply(
        boost::json::object{{"recordsTotal", total}, {"recordsFiltered", total}, {"data", std::move(rows)}}));
    return;
  }
  boost::json::object page{{"data", std::move(rows)}, {"total", total}, {"offset", 0}, {"pagesize", 0}};
  respond(api::json_reply(
      boost::json::object{{"code", 200}, {"msg", "Success"}, {"success", true}, {"data", std::move(page)}}));
}

storage::job_record job_with_id(const operations::context& context, group_role needed, std::int64_t id) {
  auto found = storage::find_job_with_id(context.db, context.zone, id);
  operations::authorize(context, needed, found ? std::optional(found->group) : std::nullopt, "job",
                        std::to_string(id));
  return std::move(*found);
}

storage::group_record group_with_id(const operations::context& context, group_role needed, std::int64_t id) {
  auto groups = storage::load_groups(context.db);
  const auto found = std::ranges::find(groups, id, &storage::group_record::id);
  const bool exists = found != groups.end() && id != builtin_group;
  operations::authorize(context, needed, exists ? std::optional(found->id) : std::nullopt, "group",
                        std::to_string(id));
  return std::move(*found);
}

std::optional<std::string> group_filter(const admin_call& call) {
  const auto id = call.given.number("jobGroup", 0);
  return id > 0 ? std::optional(group_with_id(call.context, group_role::view, id).spec.name) : std::nullopt;
}

}  // namespace tickring::xxl_admin
