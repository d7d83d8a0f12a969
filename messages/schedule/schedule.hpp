#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "messages/time.hpp"

namespace tickring {

/// `startup` is a crontab's `@reboot`.
enum class schedule_kind { none, cron, every, delay, at, startup };

/// A schedule as the user wrote it.
struct schedule_spec {
  schedule_kind kind = schedule_kind::none;
  std::string cron;
  std::chrono::seconds period{};  ///< Of `every` and `delay`.
  due_time at{};
  std::string zone;  ///< Empty for the server's.

  bool operator==(const schedule_spec&) const = default;
};

/// The due times in a span, without listing them all.
struct due_span {
  std::int64_t count = 0;
  std::vector<due_time> latest;  ///< The last few, oldest first.
};

/// Answers "when next?". Immutable, cheap to copy, and safe to share between threads.
class schedule {
public:
  /// A schedule that is never due.
  schedule() = default;

  /// `every` counts from `anchor`. Throws `input_error` for a bad expression or zone.
  schedule(const schedule_spec& spec, due_time anchor, const std::string& server_zone);

  /// The first due time strictly after `after`. For `delay`, `after` is the end of the last run.
  std::optional<due_time> next_after(due_time after) const;

  /// The due times in [first, last], with at most `keep` of them listed. Takes time by the days in the
  /// span, not by the count. A `delay` is due only at `first`, since the next waits for that run.
  due_span span(due_time first, due_time last, std::size_t keep) const;

  /// In plain words, such as "at 09:30 on Monday to Friday (Europe/Berlin)".
  std::string describe() const;

private:
  struct rule;
  std::shared_ptr<const rule> rule_;
};

}  // namespace tickring
