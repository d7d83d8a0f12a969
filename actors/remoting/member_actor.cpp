#include "actors/remoting/member_actor.hpp"

#include <caf/actor_system_config.hpp>
#include <caf/deserializer.hpp>
#include <caf/io/middleman.hpp>
#include <caf/serializer.hpp>

#include "actors/remoting/switchboard.hpp"

namespace tickring::wire {
namespace {

/// Makes `body` an empty message of the kind with that index. False if there is none.
template <class... Kinds>
bool become_kind(std::variant<Kinds...>& body, std::size_t kind) {
  std::size_t index = 0;
  return ((index++ == kind && (body.template emplace<Kinds>(), true)) || ...);
}

}  // namespace

caf::error inspect(caf::serializer& out, envelope& sent) {
  auto kind = static_cast<std::uint8_t>(sent.body.index());
  if (auto error = out(sent.session, sent.number, kind)) {
    return error;
  }
  return std::visit([&out](auto& body) -> caf::error { return inspect(out, body); }, sent.body);
}

caf::error inspect(caf::deserializer& in, envelope& received) {
  std::uint8_t kind = 0;
  if (auto error = in(received.session, received.number, kind)) {
    return error;
  }
  if (!become_kind(received.body, kind)) {
    return caf::sec::unknown_type;
  }
  return std::visit([&in](auto& body) -> caf::error { return inspect(in, body); }, received.body);
}

}  // namespace tickring::wire

namespace tickring::remoting {

void configure_for_remoting(caf::actor_system_config& config) {
  config.add_message_type<wire::envelope>("tickring::envelope");
  config.load<caf::io::middleman>();
  config.set("middleman.workers", 0);
  // Without both, CAF keeps the connection to a frozen peer for ever.
  config.set("middleman.heartbeat-interval", caf::timespan{session_timeout / 3});
  config.set("middleman.connection-timeout", caf::timespan{session_timeout});
}

}  // namespace tickring::remoting
