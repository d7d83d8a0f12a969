// From JSON values to groups.

#include <boost/json/parse.hpp>

#include "messages/document/checks.hpp"
#include "messages/document/job_json.hpp"
#include "messages/document/key_reader.hpp"

namespace tickring {
namespace {

constexpr auto discover_keys = std::to_array<key_reader<discovery_spec>>({
    {"eureka", member_from<&discovery_spec::eureka, word_from>},
    {"app", member_from<&discovery_spec::app, word_from>},
    {"dns", member_from<&discovery_spec::dns, word_from>},
    {"port", member_from<&discovery_spec::port, integer_from>},
    {"port_metadata", member_from<&discovery_spec::port_metadata, word_from>},
});

constexpr auto group_keys = std::to_array<key_reader<group_spec>>({
    {"name", member_from<&group_spec::name, word_from>},
    {"description", member_from<&group_spec::description, text_from>},
    {"addresses", member_from<&group_spec::addresses, words_from>},
    {"health_url", member_from<&group_spec::health_url, word_from>},
    {"max_running",
     [](given value, group_spec& group) {
       group.max_running = integer_from(value);
       if (group.max_running < 1) {
         throw input_error("must be at least 1; leave it out for no limit");
       }
     }},
    {"discover",
     [](given value, group_spec& group) {
       group.discover = read_keys(value, discover_keys);
     }},
    {"service", member_from<&group_spec::service, flag_from>},
});

}  // namespace

group_spec read_group(const boost::json::value& value) {
  auto spec = read_keys(value, group_keys);
  check_group(spec);
  return spec;
}

group_spec decode_group(std::string_view stored) {
  return read_keys(boost::json::parse(stored), group_keys);
}

keys_by_part keys_of_groups() {
  return {{"group", keys_in(group_keys)}, {"discover", keys_in(discover_keys)}};
}

}  // namespace tickring
