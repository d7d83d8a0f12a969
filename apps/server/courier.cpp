#include "apps/server/courier.hpp"

#include <spdlog/spdlog.h>

#include <boost/json/parse.hpp>

#include "actors/alerts/channels/channels.hpp"
#include "actors/alerts/notice.hpp"
#include "actors/node/status_board.hpp"
#include "apps/operations/output.hpp"
#include "storage/alerts/channels.hpp"

namespace tickring::monitoring {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_sendings_at_once = 16;
constexpr std::size_t outputs_a_notice = 3;
constexpr std::size_t output_end_bytes = 2000;
/// The executor may be the very thing that is wrong.
constexpr duration outputs_awaited_for = 1500ms;

/// Empty if there is none to be had.
std::future<std::string> ask_for_output(operations::context& call, const boost::json::value& run) {
  const auto promise = std::make_shared<std::promise<std::string>>();
  auto output = promise->get_future();
  if (run.is_null()) {
    promise->set_value({});
    return output;
  }
  try {
    operations::read_output(call, {.run = run.as_int64()}, [promise](const auto& answer) {
      const auto* read = std::get_if<operations::run_output>(&answer);
      promise->set_value(read != nullptr ? end_of_output(read->text, output_end_bytes) : "");
    });
  } catch (const operations::refusal&) {
    promise->set_value({});
  }
  return output;
}

}  // namespace

void courier::make_round() {
  settle_ended();
  const auto parcels =
      storage::claim_messages(call_.db, call_.now(), most_sendings_at_once - under_way_.size());
  if (parcels.empty()) {
    return;
  }
  const auto channels = storage::load_channels(call_.db);
  for (const auto& parcel : parcels) {
    if (const auto found = channels.find(parcel.channel); found != channels.end()) {
      under_way_.push_back({parcel, found->second.kind, start(parcel, found->second)});
    }
  }
}

std::future<void> courier::start(const alert_message& parcel, const channel_spec& channel) {
  try {
    auto ready = filled_in(channel, call_.db, settings_);
    auto notice = boost::json::parse(parcel.notice).as_object();
    std::vector<std::future<std::string>> outputs;
    for (const auto& item : notice.at("alerts").as_array()) {
      if (outputs.size() < outputs_a_notice && notice.at("event").as_string() != "recovery") {
        outputs.push_back(ask_for_output(call_, item.at("run")));
      }
    }
    return std::async(std::launch::async, [this, ready = std::move(ready), notice = std::move(notice),
                                           outputs = std::move(outputs)]() mutable {
      const auto deadline = std::chrono::steady_clock::now() + outputs_awaited_for;
      for (std::size_t index = 0; index < outputs.size(); ++index) {
        if (outputs[index].wait_until(deadline) == std::future_status::ready) {
          notice.at("alerts").at(index).as_object()["output"] = outputs[index].get();
        }
      }
      send_notice(ready, notice, call_.now(), {settings_.ca_file, stop_.get_token()});
    });
  } catch (const send_error&) {
    std::promise<void> failed;
    failed.set_exception(std::current_exception());
    return failed.get_future();
  }
}

void courier::settle_ended() {
  for (auto each = under_way_.begin(); each != under_way_.end();) {
    if (each->outcome.wait_for(0s) != std::future_status::ready) {
      ++each;
      continue;
    }
    send_error error("");
    try {
      each->outcome.get();
    } catch (const send_error& failure) {
      error = failure;
    } catch (const std::exception& failure) {
      error = send_error(failure.what(), true);
    }
    const auto& parcel = each->parcel;
    const auto fate = storage::settle_message(call_.db, parcel, error.what(), error.refused, call_.now());
    if (fate == alert_message_fate::delivered) {
      spdlog::info("An alert message went to the channel {}", parcel.channel);
    } else if (fate == alert_message_fate::dropped) {
      spdlog::error("An alert message for the channel {} was given up: {}", parcel.channel, error.what());
    } else if (parcel.attempts == 1) {
      spdlog::warn("An alert message for the channel {} will be tried again: {}", parcel.channel,
                   error.what());
    }
    call_.scheduler->board().measure([&](node_meters& meters) {
      ++meters.deliveries.at(static_cast<std::size_t>(each->kind)).at(static_cast<std::size_t>(fate));
    });
    each = under_way_.erase(each);
  }
}

void courier::finish() {
  const auto deadline = std::chrono::steady_clock::now() + 1s;
  for (const auto& each : under_way_) {
    each.outcome.wait_until(deadline);
  }
  stop_.request_stop();
  for (const auto& each : under_way_) {
    each.outcome.wait();
  }
  settle_ended();
}

}  // namespace tickring::monitoring
