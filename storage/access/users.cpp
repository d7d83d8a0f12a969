#include "storage/access/users.hpp"

#include "storage/first_of.hpp"
#include "storage/schema.hpp"

namespace tickring::storage {
namespace {

std::vector<user_record> load_users(database& db, const std::string& clauses,
                                    const database::parameters& values) {
  std::vector<user_record> users;
  for (auto& [id, name, revision, hash, admin, run_code, created_at] :
       db.select<user_id, std::string, std::int64_t, std::optional<std::string>, bool, bool, instant>(
           "SELECT id, name, revision, password_hash, is_admin, run_code, created_at FROM users " + clauses,
           values)) {
    user_rights rights{.admin = admin, .run_code = run_code};
    for (const auto& [group, role] : db.select<group_id, group_role>(
             "SELECT group_id, role_kind FROM user_roles WHERE user_id = ?", {id})) {
      rights.roles.emplace(group, role);
    }
    users.push_back({id, std::move(name), revision, std::move(hash), std::move(rights), created_at});
  }
  return users;
}

}  // namespace

std::optional<user_record> find_user(database& db, user_id id) {
  return first_of(load_users(db, "WHERE id = ?", {id}));
}

std::optional<user_record> find_user_named(database& db, const std::string& name) {
  return first_of(load_users(db, "WHERE name = ?", {name}));
}

std::vector<user_record> list_users(database& db, const std::string& after, std::size_t limit) {
  return load_users(db, "WHERE name > ? ORDER BY name LIMIT ?", {after, limit});
}

void save_user(database& db, user_record& user) {
  if (user.id == 0) {
    user.id = take_ids(db, "users");
  }
  ++user.revision;
  row_batch row;
  row.add(user.id, user.name, user.revision, user.password_hash, user.rights.admin, user.rights.run_code,
          user.created_at);
  db.insert({"users", {"id", "name", "revision", "password_hash", "is_admin", "run_code", "created_at"}}, row,
            on_conflict::update);
  db.execute("DELETE FROM user_roles WHERE user_id = ?", {user.id});
  for (const auto& [group, role] : user.rights.roles) {
    db.execute("INSERT INTO user_roles (user_id, group_id, role_kind) VALUES (?, ?, ?)",
               {user.id, group, role});
  }
}

void delete_user(database& db, user_id id) {
  db.execute("DELETE FROM credentials WHERE user_id = ?", {id});
  db.execute("DELETE FROM user_roles WHERE user_id = ?", {id});
  db.execute("DELETE FROM users WHERE id = ?", {id});
}

}  // namespace tickring::storage
