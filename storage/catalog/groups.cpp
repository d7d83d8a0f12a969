#include "storage/catalog/groups.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <fstream>

#include "messages/document/job_json.hpp"
#include "messages/document/text_file.hpp"
#include "storage/catalog/jobs.hpp"
#include "storage/schema.hpp"

namespace tickring::storage {
namespace {

/// Each job's owner must hear of it, so that the job's waiting runs ask again.
void set_limit(database& db, group_id group, int limit) {
  if (db.execute("UPDATE job_groups SET max_running = ? WHERE id = ? AND max_running <> ?",
                 {limit, group, limit}) == 0) {
    return;
  }
  std::vector<job_id> jobs;
  for (const auto& [job] :
       db.select<job_id>("SELECT id FROM jobs WHERE group_id = ? AND live_name IS NOT NULL", {group})) {
    jobs.push_back(job);
  }
  leave_notes(db, raise_revisions(db, jobs));
}

}  // namespace

std::vector<group_record> load_groups(database& db) {
  using std::optional;
  std::vector<group_record> groups;
  for (const auto& [id, revision, spec, token, previous_token, previous_until] :
       db.select<group_id, std::int64_t, std::string, optional<std::string>, optional<std::string>,
                 optional<instant>>("SELECT id, revision, spec, token, previous_token, previous_token_until "
                                    "FROM job_groups ORDER BY id")) {
    groups.push_back({id, revision, decode_group(spec), token, previous_token, previous_until});
  }
  return groups;
}

std::set<group_id> limited_groups(database& db) {
  std::set<group_id> groups;
  for (const auto& [id] : db.select<group_id>("SELECT id FROM job_groups WHERE max_running > 0")) {
    groups.insert(id);
  }
  return groups;
}

group_id save_group(database& db, const group_spec& spec) {
  if (const auto id = db.select_value<group_id>("SELECT id FROM job_groups WHERE name = ?", {spec.name})) {
    db.execute("UPDATE job_groups SET revision = revision + 1, spec = ? WHERE id = ?",
               {encode_group(spec), *id});
    set_limit(db, *id, spec.max_running);
    return *id;
  }
  const auto id = static_cast<group_id>(take_ids(db, "groups"));
  db.execute("INSERT INTO job_groups (id, name, revision, spec) VALUES (?, ?, 1, ?)",
             {id, spec.name, encode_group(spec)});
  set_limit(db, id, spec.max_running);
  return id;
}

void set_drained(database& db, group_id group, const std::string& address, bool drained) {
  row_batch row;
  row.add(group, address, drained);
  db.insert({"executors", {"group_id", "address", "drained"}, 2}, row, on_conflict::update);
}

std::optional<std::string> read_secret(const std::string& source) {
  constexpr std::streamsize max_secret_bytes = 64 * 1024;
  const auto place = source.substr(source.find(':') + 1);
  std::string value;
  if (source.starts_with("env:")) {
    const char* variable = std::getenv(place.c_str());
    value = variable == nullptr ? "" : variable;
  } else if (std::error_code ignored; std::filesystem::is_regular_file(place, ignored)) {
    std::ifstream file(place, std::ios::binary);
    value.resize(max_secret_bytes + 1);
    if (file.read(value.data(), max_secret_bytes + 1)) {
      return std::nullopt;  // A part of a secret would be a wrong one.
    }
    // Editors start a file with a byte-order mark and end it with a line break. Neither is the secret's.
    value = std::string{without_byte_order_mark({value.data(), static_cast<std::size_t>(file.gcount())})};
    boost::trim_right_if(value, boost::is_any_of("\r\n"));
  }
  return value.empty() ? std::nullopt : std::optional(value);
}

}  // namespace tickring::storage
