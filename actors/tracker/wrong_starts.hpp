#pragma once

#include <optional>

#include "actors/tracker/open_run.hpp"

namespace tickring {

/// A new start for a dispatch whose start was set while the clock was far ahead, and which would otherwise
/// wait until the clock gets there again. Nothing for any other dispatch.
std::optional<due_time> start_after_wrong_clock(const dispatch_ref& each, instant now);

/// How long after `now` a `delay` job would be due if its run ended then. Nothing for any other job.
std::optional<duration> delay_from(const job& target, instant now);

}  // namespace tickring
