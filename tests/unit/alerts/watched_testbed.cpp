#include "tests/unit/alerts/watched_testbed.hpp"

#include <fmt/core.h>

#include <boost/json/parse.hpp>

#include "storage/alerts/channels.hpp"
#include "storage/alerts/outbox.hpp"

namespace tickring::harness {

watched_testbed::watched_testbed(const testbed_options& options)
    : testbed(options), executor(add_executor("g", "http://a/")) {
  start_judge();
  add_channel("ops", true);
  run_for(250ms);
}

void watched_testbed::start_judge() {
  const auto open_store = [this] {
    return connect_to_test_store(store(), unused_time_, no_faults_, false);
  };
  judge.emplace(monitoring, node().settings, open_store, clock_);
}

void watched_testbed::add_channel(const std::string& name, bool is_default) {
  change_store([&](storage::database& db) {
    storage::save_channel(db, {.name = name, .is_default = is_default, .url = "http://hook/"});
  });
}

void watched_testbed::set_job(const std::string& keys, const std::string& name) {
  apply(fmt::format("jobs: [{{name: {}, group: g, handler: h, {}}}]", name, keys));
}

void watched_testbed::watch_for(std::chrono::seconds how_long) {
  for (auto left = how_long; left > 0s; --left) {
    run_for(1s);
    const auto time = now().wall;
    judge->make_round({.is_scheduling = true}, summarize_groups(*node().executors()));
    for (const auto& parcel : storage::claim_messages(store(), time, 16)) {
      storage::settle_message(store(), parcel, receiver_is_up ? "" : "HTTP 503", false, time);
      if (receiver_is_up) {
        sent.push_back({time, parcel.channel, boost::json::parse(parcel.notice).as_object()});
      }
    }
  }
}

titles watched_testbed::news() {
  titles found;
  for (; read_ < sent.size(); ++read_) {
    found.emplace_back(sent[read_].notice.at("title").as_string());
  }
  return found;
}

}  // namespace tickring::harness
