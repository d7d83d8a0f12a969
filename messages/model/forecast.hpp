#pragma once

#include <boost/json/fwd.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "messages/model/job.hpp"

namespace tickring {

/// The seconds from `from` to just before `until`, in steps.
struct forecast_range {
  /// With no `step`, it picks a round one. Throws `input_error`.
  forecast_range(due_time first, duration length, std::optional<duration> wanted_step = {});

  std::size_t step_count() const;

  due_time from;
  due_time until;
  std::chrono::seconds step{};
};

/// The shortest time from one of a job's fires to its next.
struct shortest_gap {
  due_time at{};
  std::chrono::seconds length{};
};

struct forecast {
  struct group_load {
    std::string name;
    std::int64_t total = 0;
    std::vector<std::int64_t> counts;  ///< For each step.
  };
  struct busy_second {
    due_time at{};
    std::int64_t count = 0;
    std::vector<std::string> jobs;  ///< A few of them.
  };
  struct overlap {
    std::string job;
    duration usual{};
    shortest_gap gap;
  };

  forecast_range range;
  std::int64_t jobs = 0;
  std::int64_t total = 0;
  std::vector<group_load> groups;  ///< The busiest first.
  std::vector<busy_second> busiest;
  std::vector<overlap> overlaps;
  std::vector<std::optional<shortest_gap>> gaps;  ///< For each job, in the order that they were added.
};

/// Counts coming fires by asking the schedules that fire them. Jobs with the same due times are walked once.
class forecaster {
public:
  explicit forecaster(const forecast_range& range) : range_(range) {}

  /// A `delay` job's times hang on its runs, which are taken to end at once. `next_due` is its first, if
  /// known.
  void add(const job_spec& spec, const schedule& timetable, std::optional<due_time> next_due = {});

  /// All but the overlaps, which take a history.
  forecast finish() const;

private:
  /// The jobs that share one series of due times.
  struct series {
    schedule timetable;
    due_time first{};
    std::chrono::seconds delay{};  ///< Of a `delay` job.
    std::int64_t jobs = 0;
    std::map<std::size_t, std::int64_t> jobs_by_group;
    std::vector<std::string> some_names;
  };

  std::string series_key(const schedule_spec& spec, const schedule& timetable, due_time first) const;
  std::optional<shortest_gap> walk(const series& each, std::vector<std::int64_t>& by_second,
                                   std::vector<forecast::group_load>& groups) const;
  std::vector<forecast::busy_second> busiest_of(const std::vector<std::int64_t>& by_second) const;

  forecast_range range_;
  std::vector<series> series_;
  std::unordered_map<std::string, std::size_t> series_by_key_;
  std::map<std::string, std::size_t> groups_;
  std::vector<std::optional<std::size_t>> series_of_jobs_;
};

/// For a document as if it were applied at `now`. Throws `input_error` for a calendar that it lacks.
forecast forecast_document(const jobs_document& document, const forecast_range& range, due_time now,
                           const std::string& server_zone, const std::optional<std::string>& only_group = {});

boost::json::object to_json(const forecast& coming);

}  // namespace tickring
