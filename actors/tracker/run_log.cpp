#include "actors/tracker/run_log.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cctype>

#include "messages/text.hpp"
#include "messages/time_text.hpp"

namespace tickring {

void log_ended_runs(const ledger_orders& orders) {
  constexpr std::size_t longest_reason = 200;
  for (const auto& [target, record] : orders.ended) {
    // An executor wrote it, and it must not be able to forge a line or steer a terminal.
    auto reason = clean_text(record.reason, longest_reason);
    std::ranges::replace_if(reason, [](unsigned char byte) { return std::iscntrl(byte) != 0; }, ' ');
    spdlog::log(record.state == run_state::succeeded ? spdlog::level::info : spdlog::level::warn,
                "{}: run {} due {} {}{}{}", target->spec.name, record.id, format_time(record.due_at),
                name_of(record.state), reason.empty() ? "" : ": ", reason);
  }
  if (orders.ended_unlisted > 0) {
    spdlog::info("{} more runs ended in the last second", orders.ended_unlisted);
  }
}

}  // namespace tickring
