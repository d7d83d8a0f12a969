#include "storage/restores/copied_store.hpp"

namespace tickring::storage {

void mark_as_copied(database& db, const std::string& destination) {
  row_batch row;
  row.add(std::string_view("copied_to"), destination);
  db.write([&] { db.insert({"agreements", {"name", "agreed"}}, row, on_conflict::update); });
}

std::optional<std::string> copied_to(database& db) {
  return db.select_value<std::string>("SELECT agreed FROM agreements WHERE name = 'copied_to'");
}

}  // namespace tickring::storage
