#include "storage/access/audit_log.hpp"

#include "storage/conditions.hpp"
#include "storage/schema.hpp"
#include "storage/slices.hpp"

namespace tickring::storage {

void append_audit(database& db, const audit_author& author, const std::vector<audit_change>& changes) {
  if (changes.empty()) {
    return;
  }
  auto id = take_ids(db, "audit_log", std::ssize(changes));
  for (const auto slice : slices_of(changes)) {
    row_batch rows;
    for (const auto& change : slice) {
      rows.add(id++, author.at, author.user, author.via, change.action, change.subject, change.group,
               change.before, change.after);
    }
    db.insert(
        {"audit_log",
         {"id", "made_at", "user_name", "via", "action", "subject", "group_id", "before_json", "after_json"}},
        rows);
  }
}

std::vector<audit_entry> list_audit(database& db, const audit_filter& filter, std::size_t limit) {
  conditions where;
  where.add("subject = ? AND group_id IS NOT NULL", filter.job);
  where.add("user_name = ?", filter.user);
  where.add("id < ?", filter.before_id);
  where.add_groups(filter.groups);
  where.end_with("id DESC", limit);

  using text = std::string;
  std::vector<audit_entry> entries;
  for (auto& [id, at, user, via, action, subject, group, before, after] :
       db.select<std::int64_t, instant, text, text, text, text, std::optional<group_id>, std::optional<text>,
                 std::optional<text>>(
           "SELECT id, made_at, user_name, via, action, subject, group_id, before_json, after_json "
           "FROM audit_log " +
               where.sql,
           where.values)) {
    entries.push_back({id,
                       {at, std::move(user), std::move(via)},
                       {std::move(action), std::move(subject), group, std::move(before), std::move(after)}});
  }
  return entries;
}

}  // namespace tickring::storage
