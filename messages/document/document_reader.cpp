#include "messages/document/document_reader.hpp"

#include <fmt/format.h>

#include "messages/document/checks.hpp"
#include "messages/document/job_json.hpp"
#include "messages/document/key_reader.hpp"

namespace tickring {
namespace {

/// A range of a few bytes can stand for thousands.
constexpr std::size_t max_document_dates = 1'000'000;

template <auto List, auto Read>
void append_entries(given value, document_draft& document) {
  auto& specs = document.*List;
  for (const auto& item : array_from(value)) {
    specs.push_back(within(item_path("", specs.size()), [&] { return Read(item); }));
  }
}

void append_calendars(given value, document_draft& document) {
  for (const auto& item : array_from(value)) {
    within(item_path("", document.calendars.size()), [&] {
      const auto& added = document.calendars.emplace_back(read_calendar(item));
      document.calendar_dates += added.exclude.size() + added.include.size();
      if (document.calendar_dates > max_document_dates) {
        throw input_error(fmt::format("a document's calendars may have up to {} dates", max_document_dates));
      }
    });
  }
}

constexpr auto top_keys = std::to_array<key_reader<document_draft>>({
    {"groups", append_entries<&jobs_document::groups, read_group>},
    {"calendars", append_calendars},
    {"channels", append_entries<&jobs_document::channels, read_channel>},
    {"jobs", append_entries<&jobs_document::jobs, read_job>},
});

}  // namespace

void document_draft::add(const boost::json::value& part) {
  if (!part.is_object()) {
    throw input_error("a jobs document has the key 'jobs', with the list of jobs under it");
  }
  read_keys_into(*this, part, top_keys);
}

jobs_document document_draft::finish() && {
  check_relations(*this);
  return std::move(*this);
}

jobs_document read_document(const boost::json::value& value) {
  document_draft document;
  document.add(value);
  return std::move(document).finish();
}

keys_by_part document_keys() {
  keys_by_part keys{{"document", keys_in(top_keys)}};
  for (const auto keys_of_entry : {keys_of_jobs, keys_of_groups, keys_of_calendars, keys_of_channels}) {
    keys.merge(keys_of_entry());
  }
  return keys;
}

}  // namespace tickring
