#include "actors/telemetry/log_events.hpp"

#include <spdlog/formatter.h>
#include <spdlog/spdlog.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "messages/text/text.hpp"
#include "messages/time/time_text.hpp"

namespace tickring {
namespace {

/// This logger's payloads are JSON objects. It exists only while the log is JSON.
constexpr const char* event_logger = "events";

/// Runs on the log's own thread.
class ecs_formatter final : public spdlog::formatter {
public:
  explicit ecs_formatter(std::string node_name) : node_name_(std::move(node_name)) {}

  void format(const spdlog::details::log_msg& entry, spdlog::memory_buf_t& out) override {
    const std::string_view payload(entry.payload.data(), entry.payload.size());
    const auto level = spdlog::level::to_string_view(entry.level);
    boost::json::object line;
    line["@timestamp"] = format_instant(std::chrono::floor<std::chrono::microseconds>(entry.time));
    line["log.level"] = std::string_view(level.data(), level.size());
    if (entry.logger_name == event_logger) {
      const auto fields = boost::json::parse(payload);
      for (const auto& field : fields.as_object()) {
        line[field.key()] = field.value();
      }
    } else {
      line["message"] = clean_text(payload);
    }
    line["ecs.version"] = "8.11.0";
    line["service.name"] = "tickring";
    if (!node_name_.empty()) {
      line["service.node.name"] = node_name_;
    }
    const auto text = boost::json::serialize(line) + "\n";
    out.append(text.data(), text.data() + text.size());
  }

  std::unique_ptr<spdlog::formatter> clone() const override {
    return std::make_unique<ecs_formatter>(node_name_);
  }

private:
  std::string node_name_;
};

}  // namespace

void log_as_json(const std::string& node_name) {
  if (!spdlog::get(event_logger)) {
    spdlog::register_logger(spdlog::default_logger()->clone(event_logger));
  }
  spdlog::set_formatter(std::make_unique<ecs_formatter>(node_name));
}

void log_event(spdlog::level::level_enum level, const std::string& message, boost::json::object fields) {
  if (const auto events = spdlog::get(event_logger)) {
    fields["message"] = clean_text(message);
    events->log(level, boost::json::serialize(fields));
  } else {
    spdlog::log(level, message);
  }
}

}  // namespace tickring
