#include "messages/document/jobs_file.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "messages/document/calendar_dates.hpp"
#include "messages/document/crontab.hpp"
#include "messages/document/job_json.hpp"
#include "messages/document/tree.hpp"
#include "messages/schedule/words.hpp"

namespace tickring {
namespace {

void check_file_size(std::uintmax_t bytes) {
  if (bytes > max_jobs_file_bytes) {
    throw input_error(fmt::format("a jobs file may be up to {} MB", max_jobs_file_bytes >> 20));
  }
}

/// UTF-8 with LF line ends and no byte-order mark.
std::string plain_text(std::string_view saved) {
  if (saved.starts_with("\xEF\xBB\xBF")) {
    saved.remove_prefix(3);
  }
  std::string text;
  text.reserve(saved.size());
  for (auto end = saved.find('\r'); end != std::string_view::npos; end = saved.find('\r')) {
    text.append(saved.substr(0, end));
    saved.remove_prefix(end + 1);
    text += saved.starts_with('\n') ? "" : "\n";
  }
  text.append(saved);

  // yaml-cpp takes the byte 4 for the end of the file.
  const auto control = std::ranges::find_if(text, [](char byte) { return byte == '\0' || byte == '\4'; });
  if (const auto bad = utf8::find_invalid(text.begin(), control); bad != text.end()) {
    throw input_error("this is not UTF-8 text; save the file as UTF-8", {},
                      1 + static_cast<int>(std::count(text.begin(), bad, '\n')));
  }
  return text;
}

/// It may be a pipe, so its size is also checked as it is read.
std::string read_bounded(const std::filesystem::path& path) {
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); !no_size) {
    check_file_size(size);
  }
  std::ifstream stream{path, std::ios::binary};
  std::string bytes;
  std::array<char, 64 << 10> block{};
  while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
    check_file_size(bytes.size() + static_cast<std::size_t>(stream.gcount()));
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (!stream.eof()) {
    throw input_error("cannot read the file: " + std::generic_category().message(errno));
  }
  return bytes;
}

/// Puts each iCalendar file's text in the place of its path.
void load_icalendar_files(boost::json::value& document, const std::filesystem::path& folder) {
  auto* calendars = document.is_object() ? document.get_object().if_contains("calendars") : nullptr;
  if (calendars == nullptr || !calendars->is_array()) {
    return;
  }
  std::size_t index = 0;
  for (auto& calendar : calendars->get_array()) {
    const auto field = fmt::format("calendars[{}].ical", index++);
    auto* ical = calendar.is_object() ? calendar.get_object().if_contains("ical") : nullptr;
    if (ical == nullptr || !ical->is_string() || is_icalendar(ical->get_string())) {
      continue;
    }
    const auto path = folder / trimmed(ical->get_string());
    try {
      *ical = read_text_file(path);
    } catch (const input_error& error) {
      throw input_error(explain(error, path), field);
    }
  }
}

}  // namespace

std::string read_text_file(const std::filesystem::path& path) {
  return plain_text(read_bounded(path));
}

input_error jobs_file::locate(const input_error& error) const {
  auto part = error.field();
  while (!part.empty() && !lines.contains(part)) {
    const auto last = part.find_last_of(".[");
    part.resize(last == std::string::npos ? 0 : last);
  }
  const auto found = lines.find(part);
  return error.line() != 0 || found == lines.end() ? error
                                                   : input_error(error.what(), error.field(), found->second);
}

jobs_file parse_jobs(std::string_view text, jobs_format format,
                     const std::optional<std::filesystem::path>& folder, other_users others) {
  check_file_size(text.size());
  const auto plain = plain_text(text);
  if (format == jobs_format::crontab || format == jobs_format::system_crontab) {
    return parse_crontab(plain, format == jobs_format::system_crontab, others);
  }
  auto tree = format == jobs_format::yaml ? parse_yaml_tree(plain) : parse_json_tree(plain);
  jobs_file file{.lines = std::move(tree.lines)};
  try {
    if (folder) {
      load_icalendar_files(tree.root, *folder);
    }
    file.document = tree.root.is_null() ? jobs_document{} : read_document(tree.root);
  } catch (const input_error& error) {
    throw file.locate(error);
  }
  return file;
}

jobs_format jobs_format_of(const std::filesystem::path& path) {
  const auto extension = lower_case(path.extension().string());
  if (extension == ".yaml" || extension == ".yml") {
    return jobs_format::yaml;
  }
  if (extension == ".json") {
    return jobs_format::json;
  }
  std::error_code no_working_folder;
  const auto folder =
      std::filesystem::absolute(path, no_working_folder).lexically_normal().parent_path().filename();
  const bool is_system = folder == "cron.d" || (folder == "etc" && path.filename() == "crontab");
  return is_system ? jobs_format::system_crontab : jobs_format::crontab;
}

jobs_file read_jobs_file(const std::filesystem::path& path, other_users others) {
  return parse_jobs(read_bounded(path), jobs_format_of(path), path.parent_path(), others);
}

std::string explain(const input_error& error, const std::filesystem::path& path) {
  auto place = path.string();
  if (error.line() != 0) {
    place += fmt::format("{}{}", place.empty() ? "line " : ":", error.line());
  }
  return fmt::format("{}{}{}{}{}", place, place.empty() ? "" : ": ", error.field(),
                     error.field().empty() ? "" : ": ", error.what());
}

}  // namespace tickring
