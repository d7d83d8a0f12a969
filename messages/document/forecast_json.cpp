#include <boost/json/value.hpp>

#include "messages/model/forecast.hpp"
#include "messages/time/time_text.hpp"

namespace tickring {

boost::json::object to_json(const forecast& coming) {
  namespace json = boost::json;
  json::array groups;
  for (const auto& [name, total, counts] : coming.groups) {
    groups.push_back(json::object{
        {"name", name}, {"total", total}, {"counts", json::array(counts.begin(), counts.end())}});
  }
  json::array busiest;
  for (const auto& [at, count, jobs] : coming.busiest) {
    busiest.push_back(json::object{
        {"at", format_time(at)}, {"count", count}, {"jobs", json::array(jobs.begin(), jobs.end())}});
  }
  json::array overlaps;
  for (const auto& [job, usual, gap] : coming.overlaps) {
    overlaps.push_back(json::object{{"job", job},
                                    {"usual_ms", usual.count()},
                                    {"gap_seconds", gap.length.count()},
                                    {"at", format_time(gap.at)}});
  }
  return {{"from", format_time(coming.range.from)},
          {"until", format_time(coming.range.until)},
          {"step_seconds", coming.range.step.count()},
          {"jobs", coming.jobs},
          {"total", coming.total},
          {"groups", std::move(groups)},
          {"busiest", std::move(busiest)},
          {"overlaps", std::move(overlaps)}};
}

}  // namespace tickring
