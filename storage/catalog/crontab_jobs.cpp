#include "storage/catalog/crontab_jobs.hpp"
#include "storage/catalog/job_rows.hpp"

namespace tickring::storage {

std::vector<job_record> jobs_only_from(database& db, const std::string& server_zone,
                                       const std::string& origin) {
  return load_jobs(
      db, server_zone,
      "WHERE live_name IS NOT NULL AND jobs.id IN (SELECT job_id FROM crontab_jobs WHERE origin = ?) "
      "AND jobs.id NOT IN (SELECT job_id FROM crontab_jobs WHERE origin <> ?)",
      {origin, origin});
}

void remember_crontab(database& db, const std::string& origin, const std::vector<job_id>& jobs) {
  row_batch rows;
  for (const auto job : jobs) {
    rows.add(origin, job);
  }
  db.execute("DELETE FROM crontab_jobs WHERE origin = ?", {origin});
  db.insert({"crontab_jobs", {"origin", "job_id"}, 2}, rows);
}

}  // namespace tickring::storage
