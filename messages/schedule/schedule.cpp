#include "messages/schedule/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "messages/schedule/cron_field.hpp"
#include "messages/schedule/wall_clock.hpp"
#include "messages/schedule/zone.hpp"
#include "messages/time_text.hpp"

namespace tickring {
namespace {

constexpr std::chrono::seconds one_second{1};

/// Cron schedules end here, well inside the years that the calendar types can hold.
constexpr due_time end_of_time{std::chrono::sys_days{std::chrono::year{9999} / 12 / 31}};

wall_time on_the_wall(due_time when, std::chrono::seconds offset) {
  return wall_time{when.time_since_epoch() + offset};
}

}  // namespace

/// A pattern in a zone: the rule for clock changes lives here.
struct zoned_cron {
  cron_pattern pattern;
  const zone* place = nullptr;

  /// Such a schedule fires in both passes of a repeated hour, and makes nothing up after a gap.
  bool follows_elapsed_time() const {
    return pattern.hours == all_values_of(hour_field);
  }

  /// Whether a fire is owed at `from` for wall times that the clock has just jumped over.
  bool owes_a_fire(const zone_stretch& stretch, due_time from) const {
    return from == stretch.begin && !follows_elapsed_time() &&
           count_matches(pattern, on_the_wall(from, stretch.offset_before),
                         on_the_wall(from, stretch.offset)) > 0;
  }

  /// The wall time at `from` or, in the second pass of a repeated hour, the first that has not had its turn.
  wall_time first_fresh_time(const zone_stretch& stretch, due_time from) const {
    const auto now = on_the_wall(from, stretch.offset);
    return follows_elapsed_time() ? now : std::max(now, on_the_wall(stretch.begin, stretch.offset_before));
  }

  std::optional<due_time> first_from(due_time from) const {
    while (from < end_of_time) {
      const auto& stretch = place->stretch_at(from);
      if (owes_a_fire(stretch, from)) {
        return from;
      }
      if (const auto match = first_match(pattern, first_fresh_time(stretch, from))) {
        if (const due_time due{match->time_since_epoch() - stretch.offset}; due < stretch.end) {
          return due;
        }
      } else if (stretch.end > from + std::chrono::days{1}) {
        break;  // No clock goes back far enough to bring a match again.
      }
      from = stretch.end;
    }
    return std::nullopt;
  }

  std::int64_t count(due_time from, due_time until) const {
    std::int64_t total = 0;
    for (until = std::min(until, end_of_time); from < until;) {
      const auto& stretch = place->stretch_at(from);
      if (owes_a_fire(stretch, from)) {
        ++total;
        from += one_second;
      }
      const auto end = std::min(until, stretch.end);
      total += count_matches(pattern, first_fresh_time(stretch, from), on_the_wall(end, stretch.offset));
      from = end;
    }
    return total;
  }
};

struct schedule::rule {
  schedule_kind kind = schedule_kind::none;
  std::chrono::seconds period{};
  due_time origin{};  ///< The anchor of `every`, or the time of `at`.
  zoned_cron cron;

  std::int64_t periods_up_to(due_time when) const {
    return when < origin ? 0 : (when - origin) / period;
  }

  std::int64_t count(due_time first, due_time last) const {
    switch (kind) {
      case schedule_kind::cron:
        return cron.count(first, std::min(last, end_of_time) + one_second);
      case schedule_kind::every:
        return periods_up_to(last) - periods_up_to(first - one_second);
      case schedule_kind::at:
        return first <= origin && origin <= last ? 1 : 0;
      default:
        return 0;
    }
  }
};

schedule::schedule(const schedule_spec& spec, due_time anchor, const std::string& server_zone) {
  rule made{spec.kind, spec.period, spec.kind == schedule_kind::at ? spec.at : anchor};
  if (spec.kind == schedule_kind::cron) {
    made.cron.pattern = parse_cron(spec.cron);
  }
  if ((spec.kind == schedule_kind::every || spec.kind == schedule_kind::delay) && spec.period < one_second) {
    throw input_error("the period must be at least 1s");
  }
  const auto& zone_name = spec.zone.empty() ? server_zone : spec.zone;
  made.cron.place = &zone::named(zone_name.empty() ? local_zone_name() : zone_name);
  rule_ = std::make_shared<const rule>(made);
}

std::optional<due_time> schedule::next_after(due_time after) const {
  switch (rule_ ? rule_->kind : schedule_kind::none) {
    case schedule_kind::cron:
      return rule_->cron.first_from(std::min(after, end_of_time) + one_second);
    case schedule_kind::every:
      return rule_->origin + rule_->period * (rule_->periods_up_to(after) + 1);
    case schedule_kind::delay:
      return after + rule_->period;
    case schedule_kind::at:
      return after < rule_->origin ? std::optional{rule_->origin} : std::nullopt;
    default:
      return std::nullopt;
  }
}

due_span schedule::span(due_time first, due_time last, std::size_t keep) const {
  if (!rule_ || last < first) {
    return {};
  }
  if (rule_->kind == schedule_kind::delay) {
    return {1, std::vector<due_time>(std::min<std::size_t>(keep, 1), first)};
  }
  due_span found{rule_->count(first, last)};
  keep = std::min(keep, static_cast<std::size_t>(found.count));
  // Halving finds the latest start that still leaves `keep` due times.
  auto start = first;
  for (auto bound = last; keep > 0 && start < bound;) {
    const auto middle = bound - (bound - start) / 2;
    if (static_cast<std::size_t>(rule_->count(middle, last)) >= keep) {
      start = middle;
    } else {
      bound = middle - one_second;
    }
  }
  for (auto due = start - one_second; found.latest.size() < keep;) {
    due = next_after(due).value();
    found.latest.push_back(due);
  }
  return found;
}

std::string schedule::describe() const {
  switch (rule_ ? rule_->kind : schedule_kind::none) {
    case schedule_kind::cron:
      return fmt::format("{} ({})", describe_cron(rule_->cron.pattern), rule_->cron.place->name());
    case schedule_kind::every:
      return "every " + format_duration(rule_->period);
    case schedule_kind::delay:
      return format_duration(rule_->period) + " after the last run ends";
    case schedule_kind::at:
      return "once, at " + format_local(rule_->origin, rule_->cron.place->name());
    case schedule_kind::startup:
      return "when the server starts";
    default:
      return "on request";
  }
}

}  // namespace tickring
