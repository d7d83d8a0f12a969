#include "messages/time/zone.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>

#include "messages/text/input_error.hpp"
#include "messages/text/words.hpp"

namespace tickring {
namespace {

/// The zone database's names, by their lower case. Only these reach cctz, which would open any path.
const std::map<std::string, std::string>& zone_names() {
  static const auto names = [] {
    const char* chosen = std::getenv("TZDIR");
    const std::filesystem::path root = chosen != nullptr && *chosen != '\0' ? chosen : "/usr/share/zoneinfo";
    std::map<std::string, std::string> found{{"utc", "UTC"}};
    std::error_code no_database;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{root, no_database}) {
      const auto name = entry.path().lexically_relative(root).string();
      if (!entry.is_directory() && name.front() >= 'A' && name.front() <= 'Z') {
        found.emplace(lower_case(name), name);
      }
    }
    return found;
  }();
  return names;
}

std::optional<zone> load_zone(const std::string& lower_name) {
  if (lower_name == "localtime") {
    return zone{lower_name, cctz::local_time_zone()};
  }
  cctz::time_zone rules;
  if (const auto known = zone_names().find(lower_name); known != zone_names().end()) {
    return cctz::load_time_zone(known->second, &rules) ? std::optional{zone{known->second, rules}}
                                                       : std::nullopt;
  }
  due_time epoch_there;
  if (lower_name.size() == 6 && lower_name[3] == ':' && cctz::parse("%Ez", lower_name, rules, &epoch_there)) {
    return zone{lower_name, cctz::fixed_time_zone(-epoch_there.time_since_epoch())};
  }
  return std::nullopt;
}

const zone* find_zone(std::string_view name) {
  static std::mutex mutex;
  static auto& loaded = *new std::map<std::string, zone>;  // Threads may outlive static objects.
  const auto lower_name = lower_case(name);
  const std::scoped_lock lock{mutex};
  if (const auto known = loaded.find(lower_name); known != loaded.end()) {
    return &known->second;
  }
  auto fresh = load_zone(lower_name);
  return fresh ? &loaded.emplace(lower_name, std::move(*fresh)).first->second : nullptr;
}

std::string zone_advice(std::string_view typed) {
  const auto city = "/" + lower_case(typed);
  std::vector<std::string_view> names;
  std::string_view likely;
  for (const auto& [lower_name, name] : zone_names()) {
    names.emplace_back(name);
    likely = likely.empty() && lower_name.ends_with(city) ? name : likely;
  }
  likely = likely.empty() ? nearest_word(typed, names) : likely;
  // The sign in `Etc/GMT+8` is the opposite of what people mean by `GMT+8`.
  if (likely.empty() || typed.size() <= 3 || typed.find_first_of(digit_chars) != std::string_view::npos) {
    return "use a name such as Asia/Shanghai, or an offset such as +08:00";
  }
  return fmt::format("did you mean '{}'?", likely);
}

}  // namespace

const zone& zone::named(std::string_view name) {
  if (const auto* found = find_zone(name)) {
    return *found;
  }
  throw input_error(fmt::format("unknown time zone {}; {}", in_quotes(name), zone_advice(name)));
}

bool zone::exists(std::string_view name) {
  return find_zone(name) != nullptr;
}

zone::zone(std::string name, cctz::time_zone rules) : name_(std::move(name)), rules_(rules) {
  const auto offset_at = [&](due_time when) {
    return std::chrono::seconds{rules.lookup(when).offset};
  };
  // Earlier changes do not matter to a scheduler. cctz lists the later ones for 400 years.
  due_time when{};
  constexpr due_time long_ago{std::chrono::sys_days{std::chrono::year{0} / 1 / 1}};
  stretches_.push_back({long_ago, due_time::max(), offset_at(when), offset_at(when)});
  for (cctz::time_zone::civil_transition change; rules.next_transition(when, &change);) {
    when = std::max(rules.lookup(change.to).trans, when + std::chrono::seconds{1});
    if (const auto before = stretches_.back().offset; offset_at(when) != before) {
      stretches_.back().end = when;
      stretches_.push_back({when, due_time::max(), offset_at(when), before});
    }
  }
}

const zone_stretch& zone::stretch_at(due_time when) const {
  return *std::ranges::upper_bound(stretches_.begin(), stretches_.end() - 1, when, {}, &zone_stretch::end);
}

}  // namespace tickring
