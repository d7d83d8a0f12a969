#include "messages/model/misfire.hpp"

#include "messages/time/time_text.hpp"

namespace tickring {
namespace {

std::size_t runs_to_make_up(const job_spec& spec) {
  switch (spec.misfire) {
    case misfire_policy::fire_once:
      return 1;
    case misfire_policy::catch_up:
      return static_cast<std::size_t>(spec.catch_up_limit);
    case misfire_policy::skip:
      break;
  }
  return 0;
}

}  // namespace

duration misfire_threshold_of(const job& target, const scheduler_settings& settings) {
  return target.spec.misfire_threshold.value_or(settings.misfire_threshold);
}

due_time last_misfired_second(const job& target, const scheduler_settings& settings, instant now) {
  return round_up(now - misfire_threshold_of(target, settings)) - std::chrono::seconds{1};
}

misfire_ruling judge_misfires(const job& target, due_time first, due_time last) {
  const auto wanted = runs_to_make_up(target.spec);
  // One more than are made up, since the one before those ends the missed range.
  auto [count, latest] = target.timetable.span(first, last, wanted + 1);
  if (latest.size() <= wanted) {
    return {.made_up = std::move(latest)};
  }
  return {count - static_cast<std::int64_t>(wanted), latest.front(), {latest.begin() + 1, latest.end()}};
}

run_reason missed_reason(const job& target, const scheduler_settings& settings) {
  const reason_value threshold{"threshold", format_duration(misfire_threshold_of(target, settings))};
  switch (target.spec.misfire) {
    case misfire_policy::fire_once:
      return make_reason(reason_code::misfire_fire_once, {threshold});
    case misfire_policy::catch_up:
      return make_reason(reason_code::misfire_catch_up, {threshold, {"limit", target.spec.catch_up_limit}});
    case misfire_policy::skip:
      break;
  }
  return make_reason(reason_code::misfire, {threshold});
}

}  // namespace tickring
