#include <fmt/core.h>

#include <filesystem>

#include "apps/commands/client.hpp"
#include "apps/commands/common_commands.hpp"
#include "apps/commands/output.hpp"
#include "apps/commands/terminal.hpp"
#include "messages/text/input_error.hpp"

namespace tickring::commands {
namespace {

int list_users(const arguments& typed) {
  return report_list(
      typed, client(typed).list("/users"),
      {text_column("NAME", "name"), text_column("ADMIN", "admin"), text_column("RUNS CODE", "run_code"),
       text_column("PASSWORD", "has_password"), text_column("ROLES", "roles")},
      "No users.");
}

void change_user(json::object& user, const arguments& typed) {
  if (typed.has("admin")) {
    user["admin"] = typed.is_on("admin");
  }
  if (typed.has("run-code")) {
    user["run_code"] = typed.is_on("run-code");
  }
  if (typed.is_on("password-stdin")) {
    user["password"] = read_hidden_line("Password: ");
  }
  auto& roles = user["roles"].is_object() ? user["roles"].as_object() : user["roles"].emplace_object();
  for (const auto& grant : typed.list("role")) {
    const auto equals = grant.rfind('=');
    if (equals == std::string::npos) {
      throw input_error(fmt::format("--role: '{}' is not GROUP=ROLE, such as billing=operator", grant));
    }
    if (const auto role = grant.substr(equals + 1); role == "none") {
      roles.erase(grant.substr(0, equals));
    } else {
      roles[grant.substr(0, equals)] = role;
    }
  }
}

int save_user(const arguments& typed, bool is_new) {
  client server(typed);
  const auto& name = typed.text("NAME");
  api_call call{.method = "PUT", .path = path_of("users", name), .body = json::object{}};
  if (is_new) {
    call.headers["If-None-Match"] = "*";
  } else {
    const auto stored = server.get(call.path);
    call.headers["If-Match"] = server.etag();
    for (const auto* key : {"admin", "run_code", "roles"}) {
      call.body.as_object()[key] = stored.at(key);
    }
  }
  change_user(call.body.as_object(), typed);
  return report(typed, server.send(call), fmt::format("{} user {}.", is_new ? "Created" : "Updated", name));
}

command user_command(const std::string& verb, const std::string& summary, const std::string& example) {
  return {verb,
          summary,
          with_server_flags(
              {required_argument("NAME", "The user"),
               {.names = "--role",
                .value_name = "GROUP=ROLE",
                .help = "viewer, operator, editor or none; repeat it for more groups",
                .repeats = true},
               {"--admin", "", "May do everything; --admin=false takes that away"},
               {"--run-code", "", "May define shell, script and HTTP jobs; --run-code=false takes that away"},
               {"--password-stdin", "", "Read a password from standard input, or ask for one"}}),
          {example},
          [verb](const arguments& typed) {
            return save_user(typed, verb == "create");
          }};
}

int list_tokens(const arguments& typed) {
  return report_list(typed, client(typed).list("/tokens", query_from(typed, {"user"})),
                     {text_column("ID", "id"), text_column("NAME", "name"), text_column("USER", "user"),
                      time_column("CREATED", "created_at"), time_column("EXPIRES", "expires_at")},
                     "No tokens.");
}

int create_token(const arguments& typed) {
  json::object body{{"name", typed.text("NAME")}};
  if (typed.has("user")) {
    body["user"] = typed.text("user");
  }
  if (typed.has("expires-in")) {
    body["expires_in"] = typed.text("expires-in");
  }
  const auto token = client(typed).post("/tokens", body);
  if (!typed.is_on("json")) {
    const auto expiry = time_at(token, "expires_at");
    print_note(fmt::format("Token {} of {} {}. It is shown only now.", text_at(token, "id"),
                           text_at(token, "user"),
                           expiry.empty() ? "never expires" : "expires at " + expiry));
  }
  return report(typed, token, text_at(token, "token"));
}

int list_secrets(const arguments& typed) {
  return report_list(typed, client(typed).list("/secrets"),
                     {text_column("NAME", "name"), text_column("SOURCE", "source"),
                      text_column("HAS VALUE", "has_value"), text_column("GROUPS", "groups")},
                     "No secrets.");
}

int set_secret(const arguments& typed) {
  if (typed.has("from-env") == typed.has("from-file")) {
    throw input_error("say where the server finds the value, with either --from-env or --from-file");
  }
  const auto& name = typed.text("NAME");
  const auto source = typed.has("from-env")
                          ? "env:" + typed.text("from-env")
                          : "file:" + std::filesystem::absolute(typed.text("from-file")).string();
  const auto groups = typed.list("group");
  const auto secret = client(typed).send(
      {.method = "PUT",
       .path = path_of("secrets", name),
       .body = json::object{{"source", source}, {"groups", json::array(groups.begin(), groups.end())}}});
  if (!is_true_at(secret, "has_value")) {
    print_note(fmt::format("Warning: the server finds no value at {}.", source));
  }
  return report(typed, secret,
                fmt::format("Secret {} is granted to {}.", name,
                            groups.empty() ? "no group" : text_at(secret, "groups")));
}

/// The fields that differ between an audit entry's `before` and `after`.
std::string changed_fields(const json::value& entry) {
  const auto& before = entry.at("before");
  const auto& after = entry.at("after");
  if (!before.is_object() || !after.is_object()) {
    return "";
  }
  auto fields = after.as_object();
  fields.insert(before.as_object().begin(), before.as_object().end());
  json::array changes;
  for (const auto& field : fields) {
    const std::string_view key = field.key();
    const auto was = text_at(before, key);
    const auto is = text_at(after, key);
    if (was != is) {
      changes.emplace_back(fmt::format("{}: {} -> {}", key, was.empty() ? "-" : was, is.empty() ? "-" : is));
    }
  }
  return brief(text_of(changes));
}

int list_audit(const arguments& typed) {
  const auto limit = typed.count("limit", 50, 1, 1'000'000);
  return report_list(typed, client(typed).list("/audit", query_from(typed, {"job", "user"}), limit),
                     {time_column("AT", "at"),
                      text_column("USER", "user"),
                      text_column("ACTION", "action"),
                      text_column("SUBJECT", "subject"),
                      {"CHANGES", changed_fields}},
                     "No changes.");
}

}  // namespace

std::vector<command> access_commands() {
  return {
      collection_command(
          {"users",
           "List users, and manage them",
           with_server_flags(),
           {"users", "users create ana"},
           list_users},
          {show_command("users", "user", "ana"),
           user_command("create", "Create a user", "users create ana --role billing=editor --password-stdin"),
           user_command("update", "Change a user; what is not named stays",
                        "users update ana --role billing=none"),
           delete_command("users", "user", "ana")}),
      collection_command({"tokens",
                          "List API tokens, and manage them",
                          with_server_flags({{"--user", "USER", "Only this user's"}}),
                          {"tokens", "tokens create deploys --user ana"},
                          list_tokens},
                         {{"create",
                           "Make an API token with its user's rights, and print it",
                           with_server_flags({required_argument("NAME", "What it is for"),
                                              {"--user", "USER", "Whose it is; yours unless given"},
                                              {"--expires-in", "DURATION", "Or `never` [90d]"}}),
                           {"tokens create deploys --user ana --expires-in 30d"},
                           create_token},
                          delete_command("tokens", "token", "7", "revoke", "Revoked")}),
      collection_command(
          {"secrets",
           "List the secrets that jobs may refer to, and manage them",
           with_server_flags(),
           {"secrets", "secrets set db-password --from-env DB_PASSWORD --group billing"},
           list_secrets},
          {{"set",
            "Declare a secret, and say which groups may use it",
            with_server_flags({required_argument("NAME", "Jobs write ${secret:NAME}"),
                               {"--from-env", "VARIABLE", "The value is in this variable of the server"},
                               {"--from-file", "FILE", "The value is in this file on the server"},
                               {.names = "-g,--group",
                                .value_name = "GROUP",
                                .help = "Repeat it for each; `builtin` is for jobs that name no group",
                                .repeats = true}}),
            {"secrets set db-password --from-file /run/secrets/db --group builtin"},
            set_secret},
           delete_command("secrets", "secret", "db-password")}),
      {"audit",
       "List changes, the latest first; --json has them in full",
       with_server_flags({{"-j,--job", "JOB", "Only this job's"},
                          {"--user", "USER", "Only this user's"},
                          {"-n,--limit", "N", "At most this many [50]"}}),
       {"audit --job nightly-report"},
       list_audit},
      {"whoami",
       "Show whose token is in use, and their rights",
       with_server_flags(),
       {"whoami"},
       [](const arguments& typed) {
         return report_object(typed, client(typed).get("/me"));
       }},
  };
}

}  // namespace tickring::commands
