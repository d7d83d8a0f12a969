#include "apps/api/callers.hpp"
#include "apps/api/replies.hpp"
#include "apps/api/routes.hpp"
#include "apps/operations/audit.hpp"
#include "apps/operations/logins.hpp"
#include "apps/operations/tokens.hpp"
#include "apps/operations/users.hpp"
#include "messages/time/time_text.hpp"

namespace tickring::api {
namespace {

constexpr duration default_token_lifetime = std::chrono::days{90};

void serve_log_in(exchange& asked) {
  refuse_foreign_origin(asked.request);
  const auto body = asked.body({"name", "password"});
  const auto secret = operations::log_in(asked.call, asked.throttle, body.required_text("name"),
                                         {body.required_text("password"), asked.request.peer});
  asked.reply(to_json(operations::get_caller(asked.call)), 200,
              {{"Set-Cookie", login_cookie(asked.request, secret, operations::login_lifetime)}});
}

void serve_log_out(exchange& asked) {
  operations::log_out(asked.call);
  asked.respond({.status = 204, .headers = {{"Set-Cookie", login_cookie(asked.request, "", {})}}});
}

void serve_me(exchange& asked) {
  const auto user = operations::get_caller(asked.call);
  asked.reply_versioned(user, to_json(user));
}

void serve_change_password(exchange& asked) {
  const auto body = asked.body({"old_password", "password"});
  operations::change_password(asked.call, asked.throttle,
                              {body.required_text("old_password"), asked.request.peer},
                              body.required_text("password"));
  asked.reply_done();
}

void serve_users(exchange& asked) {
  asked.reply_page(operations::list_users(asked.call, asked.page()),
                   [](const operations::user_view& user) { return to_json(user); });
}

void serve_user(exchange& asked) {
  const auto user = operations::get_user(asked.call, asked.name);
  asked.reply_versioned(user, to_json(user));
}

std::map<std::string, group_role> roles_from(const boost::json::value& value) {
  std::map<std::string, group_role> roles;
  for (const auto& entry : object_from(value)) {
    roles.emplace(entry.key(),
                  within(entry.key(), [&entry] { return enum_from<group_role>(entry.value()); }));
  }
  return roles;
}

void serve_put_user(exchange& asked) {
  const arguments body(asked.named_body({"has_password", "id", "revision", "created_at"}),
                       {"name", "admin", "run_code", "roles", "password"});
  const operations::user_spec spec{
      .name = asked.name,
      .admin = body.flag("admin"),
      .run_code = body.flag("run_code"),
      .roles = body.read("roles", roles_from).value_or(std::map<std::string, group_role>())};
  const auto [user, created] =
      operations::put_user(asked.call, spec, body.text("password"), asked.precondition());
  asked.reply_versioned(user, to_json(user), created);
}

void serve_delete_user(exchange& asked) {
  operations::delete_user(asked.call, asked.name, asked.precondition());
  asked.reply_done();
}

void serve_tokens(exchange& asked) {
  asked.reply_page(operations::list_tokens(asked.call, asked.query.text("user"), asked.page()),
                   [](const storage::credential_record& token) { return operations::to_json(token); });
}

void serve_create_token(exchange& asked) {
  const auto body = asked.body({"name", "user", "expires_in"});
  std::optional<duration> lifetime;
  if (body.text("expires_in") != "never") {
    lifetime = body.read("expires_in", duration_from).value_or(default_token_lifetime);
  }
  const auto made =
      operations::create_token(asked.call, body.required_text("name"), body.text("user"), lifetime);
  auto shown = operations::to_json(made.record);
  shown["token"] = made.secret;
  asked.reply(shown, 201);
}

void serve_revoke_token(exchange& asked) {
  operations::revoke_token(asked.call, asked.id());
  asked.reply_done();
}

void serve_audit(exchange& asked) {
  asked.reply_page(
      operations::list_audit(asked.call, asked.query.text("job"), asked.query.text("user"), asked.page()),
      [](const storage::audit_entry& entry) {
        return boost::json::object{{"id", entry.id},
                                   {"at", format_instant(entry.author.at)},
                                   {"user", entry.author.user},
                                   {"via", entry.author.via},
                                   {"action", entry.change.action},
                                   {"subject", entry.change.subject},
                                   {"before", parsed_json(entry.change.before)},
                                   {"after", parsed_json(entry.change.after)}};
      });
}

}  // namespace

std::vector<route> user_routes() {
  return {
      {.method = "POST", .path = "/login", .serve = serve_log_in, .open_to_anyone = true},
      {"POST", "/logout", serve_log_out},
      {"GET", "/me", serve_me},
      {"PUT", "/me/password", serve_change_password},
      {"GET", "/users", serve_users, {"limit", "cursor"}},
      {"GET", "/users/{name}", serve_user},
      {"PUT", "/users/{name}", serve_put_user},
      {"DELETE", "/users/{name}", serve_delete_user},
      {"GET", "/tokens", serve_tokens, {"user", "limit", "cursor"}},
      {"POST", "/tokens", serve_create_token},
      {"DELETE", "/tokens/{id}", serve_revoke_token},
      {"GET", "/audit", serve_audit, {"job", "user", "limit", "cursor"}},
  };
}

}  // namespace tickring::api
