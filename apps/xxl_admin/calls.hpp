#pragma once

#include <boost/json/value.hpp>
#include <span>
#include <string_view>
#include <vector>

#include "apps/access/login_throttle.hpp"
#include "apps/operations/guard.hpp"
#include "apps/xxl_admin/form.hpp"
#include "messages/text/input_error.hpp"

namespace tickring::xxl_admin {

/// The two families of replies. Each has its own way to log in.
enum class generation {
  before_3_2,
  from_3_2,
};

struct page_window {
  std::size_t offset = 0;
  std::size_t size = 0;

  bool holds(std::size_t index) const {
    return index >= offset && index - offset < size;
  }
};

/// One call from a known caller, and the way to answer it.
struct admin_call {
  const http::request& request;
  const http::responder& respond;
  access::login_throttle& throttle;
  operations::context context;
  generation login = generation::from_3_2;
  form given;

  /// The zone of dates in parameters, and of new crons: XXL-Job's if it was imported, else the server's.
  std::string zone() const;

  /// A parameter's `yyyy-MM-dd HH:mm:ss`.
  due_time time_in(std::string_view text, const std::string& name) const;

  page_window window() const;

  void reply(const boost::json::value& payload = {}, http::header_list headers = {}) const;
  void reply_page(boost::json::array rows, std::size_t total) const;
};

/// HTTP 200, with the keys of every version's envelope.
http::response success_reply(generation login, const boost::json::value& payload);
http::response failure_reply(std::string_view cause);

boost::json::value date_json(std::optional<instant> when);

/// As MySQL's `LIKE '%part%'`, which ignores case.
bool has_part(std::string_view text, std::string_view part);

// The objects behind XXL-Job's ids, if the caller has the role. They refuse as the operations' own look-ups
// do.
storage::job_record job_with_id(const operations::context& context, group_role needed, std::int64_t id);
storage::group_record group_with_id(const operations::context& context, group_role needed, std::int64_t id);

/// The name of the group that `jobGroup` limits a list to, if it does.
std::optional<std::string> group_filter(const admin_call& call);

enum class gate {
  login,        ///< A login cookie, or one of our API tokens.
  open,         ///< For POST alone.
  group_token,  ///< 3.5's job API, whose bodies are JSON.
};

struct admin_route {
  std::string_view path;
  void (*serve)(admin_call& call);
  gate entry = gate::login;
};

std::vector<admin_route> job_calls();
std::vector<admin_route> group_calls();
std::vector<admin_route> log_calls();
std::vector<admin_route> user_calls();

/// The name of the cookie that a login sets.
std::string_view cookie_of(generation login);

}  // namespace tickring::xxl_admin
