#pragma once

#include <optional>
#include <string>

#include "apps/import/snapshot.hpp"

namespace tickring::import {

/// The due times that fall into a switch are made up if none is older than this. Otherwise it was an outage,
/// and the job's misfire policy decides.
inline constexpr std::chrono::minutes longest_switch{10};

/// The first due time that XXL-Job has not fired, once it has stopped.
std::optional<due_time> first_unfired(const source_job& job, const storage::imported_job& known,
                                      const schedule& timetable, due_time now);

/// How a running job's times, as XXL-Job stored them, differ from what we make of its schedule and its log.
std::optional<std::string> find_mismatch(const source_job& job, const schedule& timetable,
                                         const storage::import_zones& zones, due_time now);

}  // namespace tickring::import
