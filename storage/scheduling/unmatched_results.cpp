#include "storage/scheduling/unmatched_results.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <map>
#include <set>

#include "messages/text/text.hpp"
#include "storage/alerts/signals.hpp"
#include "storage/catalog/imported_groups.hpp"
#include "storage/records/long_results.hpp"
#include "storage/records/notes.hpp"
#include "storage/records/run_rows.hpp"
#include "storage/xxl_job/kept_results.hpp"

namespace tickring::storage {
namespace {

struct job_place {
  partition_id partition = 0;
  bool moving = false;
};

std::vector<run> load_runs_of(database& db, const std::map<dispatch_id, const run_result*>& results) {
  std::vector<run_id> ids;
  ids.reserve(results.size());
  for (const auto& [id, result] : results) {
    ids.push_back(id);
  }
  for (const auto& [id] :
       db.select<run_id>(fmt::format("SELECT run_id FROM dispatches WHERE id IN ({})", number_list(ids)))) {
    ids.push_back(id);
  }
  // In a cluster, most results of a wide run come to nodes that do not own it.
  auto runs = load_runs_with_ids(db, ids, narrow_width);
  for (auto& record : runs) {
    if (record.abridged) {
      record.dispatches.clear();
      for (auto& [owner, part] : load_dispatches(db, fmt::format("id IN ({})", number_list(ids)))) {
        if (owner == record.id) {
          record.dispatches.push_back(std::move(part));
        }
      }
    }
  }
  return runs;
}

std::vector<const run_result*> results_of_no_run(const std::vector<run>& runs,
                                                 std::map<dispatch_id, const run_result*> results) {
  for (const auto& record : runs) {
    for (const auto& part : record.dispatches) {
      results.erase(part.id);
    }
  }
  std::vector<const run_result*> left;
  left.reserve(results.size());
  for (const auto& [id, result] : results) {
    left.push_back(result);
  }
  return left;
}

std::map<job_id, job_place> load_places(database& db, const std::vector<run>& runs) {
  std::set<job_id> jobs;
  for (const auto& record : runs) {
    jobs.insert(record.job);
  }
  std::map<job_id, job_place> places;
  for (const auto& [job, partition, home] : db.select<job_id, partition_id, partition_id>(
           fmt::format("SELECT job_id, partition_id, home_partition FROM cursors WHERE job_id IN ({})",
                       number_list(jobs)))) {
    places[job] = {partition, partition != home};
  }
  return places;
}

/// In a note, zero stands for a time that is not known.
std::int64_t count_of(std::optional<instant> time) {
  return time.value_or(instant{}).time_since_epoch().count();
}

std::optional<instant> time_from(const boost::json::value& count) {
  return count.as_int64() == 0 ? std::nullopt : std::optional(instant{instant::duration{count.as_int64()}});
}

/// A long message is stored apart, under the id of its run.
boost::json::array encode_result(const run_result& result, run_id apart_under = 0) {
  return {result.id,
          static_cast<int>(result.kind),
          apart_under != 0 ? std::string_view() : result.message,
          result.is_cut,
          apart_under,
          count_of(result.started_at),
          count_of(result.ended_at)};
}

/// Results of runs that another node owns, or that this one has open. They reach their owner as notes.
class results_for_owners {
public:
  void add(const run& record, job_place place, const run_result& result) {
    auto& [job, items] = filed_[{place.partition, place.moving && record.ended_at ? record.job : 0}];
    job = record.job;
    const bool is_long = result.message.size() > max_message_bytes;
    items.push_back(encode_result(result, is_long ? record.id : 0));
    if (is_long) {
      long_ones_.emplace_back(record.id, &result);
    }
  }

  /// Returns whether there were any.
  bool store(database& db) const {
    if (filed_.empty()) {
      return false;
    }
    std::vector<note> notes;
    notes.reserve(filed_.size());
    for (const auto& [place, filed] : filed_) {
      notes.push_back({.kind = note_kind::results,
                       .job = filed.first,
                       .subject = place.second,
                       .detail = boost::json::serialize(filed.second)});
    }
    db.write_concurrently([&] {
      for (const auto& [run, result] : long_ones_) {
        save_forwarded_result(db, run, *result);
      }
      leave_notes(db, notes);
    });
    return true;
  }

private:
  /// One note a partition, filed under any one of its jobs. The ended runs of a moving job get their own,
  /// which waits for the move. A result for an open run cannot wait, since the move may be waiting for that
  /// run.
  std::map<std::pair<partition_id, job_id>, std::pair<job_id, boost::json::array>> filed_;
  std::vector<std::pair<run_id, const run_result*>> long_ones_;
};

bool awaits_result(const dispatch& part) {
  return !part.address.empty() && (is_open(part.state) || part.state == run_state::unknown);
}

bool may_speak_for(const unmatched_results& unmatched, const dispatch& part) {
  return !unmatched.allowed_groups || unmatched.allowed_groups->contains(part.group);
}

void signal_contradictions(database& db, const unmatched_results& unmatched, const std::vector<run>& runs,
                           const std::map<dispatch_id, const run_result*>& results) {
  std::vector<alert_signal> signals;
  for (const auto& record : runs) {
    for (const auto& part : record.dispatches) {
      const auto result = results.find(part.id);
      if (result == results.end() || !may_speak_for(unmatched, part)) {
        continue;
      }
      if (auto signal = contradiction(record, part, *result->second)) {
        signals.push_back(std::move(*signal));
      }
    }
  }
  if (!signals.empty()) {
    db.write_concurrently([&] { signal_alerts(db, signals); });
  }
}

}  // namespace

sorted_results sort_unmatched_results(database& db, const unmatched_results& unmatched, bool has_relay) {
  std::map<dispatch_id, const run_result*> results;
  for (const auto& result : unmatched.results) {
    // An end says all that word of the start does.
    if (auto& kept = results[result.id]; kept == nullptr || kept->kind == result_kind::started) {
      kept = &result;
    }
  }
  auto runs = load_runs_of(db, results);
  if (unmatched.token && !results_of_no_run(runs, results).empty() &&
      (has_relay || !is_all_cut_over(load_imported_groups(db)))) {
    db.write([&] {
      // A cutover may just have adopted some of them.
      runs = load_runs_of(db, results);
      keep_results(db, results_of_no_run(runs, results), *unmatched.token);
    });
  }
  auto places = load_places(db, runs);
  signal_contradictions(db, unmatched, runs, results);

  sorted_results sorted;
  results_for_owners passed_on;
  for (auto& record : runs) {
    const auto place = places[record.job];
    const bool is_ours = record.ended_at && !place.moving && unmatched.held.contains(place.partition);
    bool reopens = false;
    for (const auto& part : record.dispatches) {
      const auto result = results.find(part.id);
      if (result == results.end() || !awaits_result(part)) {
        continue;
      }
      if (!may_speak_for(unmatched, part)) {
        sorted.all_allowed = false;
      } else if (is_ours) {
        reopens = true;
      } else {
        passed_on.add(record, place, *result->second);
      }
    }
    if (reopens) {
      sorted.to_reopen.push_back(std::move(record));
    }
  }

  for (auto& record : sorted.to_reopen) {
    if (record.abridged) {
      record = std::move(load_runs_with_ids(db, {record.id}).at(0));
    }
  }

  sorted.left_notes = passed_on.store(db);
  return sorted;
}

note note_with_result(job_id job, const run_result& result) {
  boost::json::array items;
  items.push_back(encode_result(result));
  return {.kind = note_kind::results, .job = job, .detail = boost::json::serialize(items)};
}

std::vector<run_result> decode_results(database& db, const std::string& detail) {
  std::vector<run_result> results;
  const auto items = boost::json::parse(detail);
  for (const auto& item : items.as_array()) {
    results.push_back({item.at(0).as_int64(), static_cast<result_kind>(item.at(1).as_int64()),
                       std::string(item.at(2).as_string())});
    // A note from before long results were kept has only those three.
    if (auto& result = results.back(); item.as_array().size() > 3) {
      result.is_cut = item.at(3).as_bool();
      result.started_at = time_from(item.at(5));
      result.ended_at = time_from(item.at(6));
      if (const auto run = item.at(4).as_int64(); run != 0) {
        result.message = load_forwarded_result(db, run, result.id);
      }
    }
  }
  return results;
}

}  // namespace tickring::storage
