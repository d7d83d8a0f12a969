#pragma once

#include <optional>
#include <string>

#include "messages/model/incident.hpp"

namespace tickring {

enum class notice_kind { alert, reminder, recovery, test };
constexpr std::array<std::string_view, 4> names_of(notice_kind /*tag*/) {
  return {"alert", "reminder", "recovery", "test"};
}

/// The ways in which a job fails share a topic, so that one bad spell is one incident.
std::string topic_of(const alert_signal& signal);

/// What a signal makes of `latest`, the newest incident on its topic. Unset if it changes nothing.
std::optional<incident> after_signal(const incident* latest, const alert_signal& signal, instant now,
                                     duration remind_every);

/// What is to be said when its `notify_at` comes.
notice_kind next_notice(const incident& open);

void note_notice_sent(incident& open, instant now, duration remind_every);

/// For one that has times in the future, because the clock has been set back since.
void date_no_later_than(incident& dated, instant now, duration remind_every);

/// It is over when it happens, so it gets no reminder and no recovery.
constexpr bool is_one_off(alert_rule rule) {
  return rule == alert_rule::duplicate || rule == alert_rule::clock_step;
}

}  // namespace tickring
