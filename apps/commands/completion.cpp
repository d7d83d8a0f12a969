#include "apps/commands/completion.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "messages/text/words.hpp"

namespace tickring::commands {
namespace {

/// Where on the command line the cursor is.
struct cursor_place {
  const command* within = nullptr;
  const parameter* awaits_value = nullptr;
  std::size_t arguments_given = 0;
};

const parameter* flag_with_value(const command& within, std::string_view word) {
  for (const auto& each : within.parameters) {
    const auto names = pieces_of(each.names, ",");
    if (!each.value_name.empty() && std::ranges::find(names, word) != names.end()) {
      return &each;
    }
  }
  return nullptr;
}

cursor_place place_after(const command& root, const std::vector<std::string_view>& words) {
  cursor_place place{.within = &root};
  for (const auto word : words) {
    const auto& below = place.within->subcommands;
    if (place.awaits_value != nullptr) {
      place.awaits_value = nullptr;
    } else if (word.starts_with('-') && word != "-") {
      place.awaits_value = flag_with_value(*place.within, word);
    } else if (const auto named = std::ranges::find(below, word, &command::name); named != below.end()) {
      place = {.within = &*named};
    } else {
      ++place.arguments_given;
    }
  }
  return place;
}

/// Such as `FILE` or `JOB`. Empty if the command takes no more.
std::string_view next_value_name(const cursor_place& place) {
  if (place.awaits_value != nullptr) {
    return place.awaits_value->value_name;
  }
  std::size_t position = 0;
  for (const auto& each : place.within->parameters) {
    if (!each.is_flag() && (position++ == place.arguments_given || each.repeats)) {
      return each.names;
    }
  }
  return {};
}

}  // namespace

std::string completions(const command& root, const std::vector<std::string_view>& before,
                        std::string_view partial) {
  std::string lines;
  const auto offer = [&](std::string_view candidate, std::string_view help) {
    if (candidate.starts_with(partial)) {
      lines += fmt::format("{}\t{}\n", candidate, help);
    }
  };
  const auto place = place_after(root, before);
  if (place.awaits_value == nullptr && partial.starts_with('-')) {
    for (const auto& each : place.within->parameters) {
      offer(pieces_of(each.names, ",").back(), each.help);
    }
    offer("--help", "Show what it takes");
  } else if (const auto name = next_value_name(place); name == "FILE" || name == "DIR") {
    lines = fmt::format("{}\n", name);
  } else if (place.awaits_value == nullptr && place.arguments_given == 0) {
    for (const auto& each : place.within->subcommands) {
      offer(each.name, each.summary);
    }
  }
  return lines;
}

}  // namespace tickring::commands
