#pragma once

#include <boost/json/fwd.hpp>
#include <string>
#include <vector>

#include "actors/alerts/incident_life.hpp"

namespace tickring {

// A notice is one message, as the JSON that a webhook gets. Other channels put it into words.

/// An incident, with the name of what it is about.
struct named_incident {
  const incident* record = nullptr;
  std::string subject;
};

/// As the API shows it.
boost::json::object to_json(const named_incident& named);

/// `incidents` is not empty. Links start with `public_url`.
boost::json::object make_notice(notice_kind kind, const std::vector<named_incident>& incidents,
                                const std::string& public_url);

boost::json::object make_trial_notice(const std::string& channel, const std::string& public_url);

using text_escaper = std::string (*)(std::string text);

/// Plain text, with as much detail as fits in `max_bytes` once it is escaped.
std::string notice_text(const boost::json::object& notice, std::size_t max_bytes,
                        text_escaper escape = nullptr);

/// The last lines of `output`, in at most `max_bytes` and with no control characters.
std::string end_of_output(std::string_view output, std::size_t max_bytes);

}  // namespace tickring
