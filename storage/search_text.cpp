#include "storage/search_text.hpp"

#include <fmt/core.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include "messages/document/job_json.hpp"

namespace tickring::storage {

std::string folded_for_search(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  static const auto* const folder = icu::Normalizer2::getNFKCCasefoldInstance(status);
  if (folder == nullptr) {
    throw store_error("ICU has no data for folding text");
  }
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded, static_cast<int>(text.size()));
  folder->normalizeUTF8(0, text, sink, nullptr, status);
  return folded;
}

std::string search_cell(const job_spec& spec) {
  const auto* handler = std::get_if<handler_action>(&spec.action);
  return folded_for_search(fmt::format("{}\n{}\n{}\n{}", spec.name, spec.owner,
                                       handler != nullptr ? handler->name : "", spec.description));
}

void fill_in_search_text(database& db) {
  constexpr int jobs_read_at_once = 1000;
  for (job_id last = -1;;) {
    const auto jobs = db.select<job_id, std::string>(
        "SELECT id, spec FROM jobs WHERE id > ? AND live_name IS NOT NULL ORDER BY id LIMIT ?",
        {last, jobs_read_at_once});
    if (jobs.empty()) {
      return;
    }
    row_batch rows;
    for (const auto& [id, spec] : jobs) {
      rows.add(id, search_cell(decode_job(spec)));
      last = id;
    }
    db.update({"jobs", {"id", "search_text"}}, rows);
  }
}

}  // namespace tickring::storage
