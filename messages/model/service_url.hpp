#pragma once

#include <string_view>
#include <variant>

#include "messages/model/job.hpp"

namespace tickring {

/// An HTTP job's `lb://GROUP/path`, as Spring Cloud writes a call to a service.
struct service_url {
  std::string_view group;  ///< Empty if the job calls no service.
  std::string_view rest;   ///< The path and the query.
};

inline service_url service_called_by(const job_spec& spec) {
  constexpr std::string_view scheme = "lb://";
  const auto* http = std::get_if<http_action>(&spec.action);
  if (http == nullptr || !http->url.starts_with(scheme)) {
    return {};
  }
  const auto named = std::string_view(http->url).substr(scheme.size());
  const auto group = named.substr(0, named.find_first_of("/?#"));
  return {group, named.substr(group.size())};
}

}  // namespace tickring
