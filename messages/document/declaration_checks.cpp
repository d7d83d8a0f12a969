// The rules for groups, channels and calendars.

#include <algorithm>
#include <set>

#include "messages/document/checks.hpp"
#include "messages/document/field_checks.hpp"
#include "messages/document/values.hpp"
#include "messages/text/words.hpp"

namespace tickring {
namespace {

void check_channel_url(std::string_view url, std::string_view field, const std::string& protocol) {
  if (url.starts_with("${secret:")) {
    check_line(url, field);
  } else {
    check_url(url, field, protocol);
  }
}

void check_discovery(const group_spec& spec) {
  const auto& source = *spec.discover;
  require(spec.addresses.empty(), "discover", "a group has 'addresses' or 'discover', not both");
  require(source.eureka.empty() != source.dns.empty(), "discover", "give one of 'eureka' and 'dns'");
  check_range(source.port, 0, 65535, "discover.port");
  check_line(source.app, "discover.app");
  check_line(source.port_metadata, "discover.port_metadata");
  if (source.dns.empty()) {
    check_line(source.eureka, "discover.eureka");
    for (const auto url : pieces_of(source.eureka, ", ")) {
      check_url(url, "discover.eureka");
    }
  } else {
    require(has_only(source.dns, ".-_") && source.dns.size() <= 254, "discover.dns",
            "must be a host name alone; the port goes in 'port'");
    require(source.app.empty(), "discover.app", "'app' is for Eureka; drop it");
  }
}

}  // namespace

void check_group(const group_spec& spec) {
  check_name(spec.name, "name");
  require(lower_case(spec.name) != builtin_group_name, "name",
          "'builtin' is the server's own executor, and cannot be declared");
  check_text(spec.description, max_description_bytes, "description");
  check_count(spec.addresses.size(), "addresses");
  check_range(spec.max_running, 0, 1'000'000, "max_running");
  std::set<std::string_view> seen;
  for (const auto& address : spec.addresses) {
    const auto field = item_path("addresses", seen.size());
    check_url(address, field);
    require(seen.insert(address).second, field, "this address is listed twice");
  }
  if (!spec.health_url.empty()) {
    check_url(spec.health_url, "health_url");
  }
  if (spec.discover) {
    check_discovery(spec);
  }
  require(!spec.service || spec.discover || !spec.addresses.empty(), "service",
          "a service needs 'discover' or 'addresses'");
}

void check_channel(const channel_spec& spec) {
  check_name(spec.name, "name");
  if (spec.kind == channel_kind::email) {
    require(!spec.to.empty(), "email.to", "an address is needed");
    check_count(spec.to.size(), "email.to");
    for (std::size_t index = 0; index < spec.to.size(); ++index) {
      check_mail_address(spec.to[index], item_path("email.to", index));
    }
    if (!spec.from.empty()) {
      check_mail_address(spec.from, "email.from");
    }
    if (spec.url.empty()) {
      require(spec.username.empty() && spec.secret.empty() && spec.tls, "email.smtp",
              "'username', 'password' and 'tls' go only with 'smtp'");
    } else {
      check_channel_url(spec.url, "email.smtp", "smtp");
    }
    check_line(spec.username, "email.username");
    check_line(spec.secret, "email.password");
  } else if (spec.kind == channel_kind::amqp) {
    check_channel_url(spec.url, "amqp.url", "amqp");
    check_text(spec.exchange, 255, "amqp.exchange");
    check_text(spec.routing_key, 255, "amqp.routing_key");
  } else {
    check_channel_url(spec.url, name_of(spec.kind), "http");
    check_line(spec.secret, "secret");
  }
}

void check_calendar(const calendar_spec& spec) {
  check_name(spec.name, "name");
  check_text(spec.description, max_description_bytes, "description");
  require(spec.weekdays != 0, "weekdays", "at least one weekday must be a working day");
  for (const auto day : spec.include) {
    if (std::ranges::binary_search(spec.exclude, day)) {
      require(false, "include", format_day(day) + " is in 'exclude' too");
    }
  }
}

}  // namespace tickring
