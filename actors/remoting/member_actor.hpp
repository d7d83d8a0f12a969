#pragma once

#include <caf/atom.hpp>
#include <caf/error.hpp>
#include <caf/fwd.hpp>
#include <caf/typed_actor.hpp>

#include "messages/wire/remoting.hpp"

namespace tickring::wire {

// No other inspector takes an envelope, so CAF cannot print the secrets in one.
caf::error inspect(caf::serializer& out, envelope& sent);
caf::error inspect(caf::deserializer& in, envelope& received);

}  // namespace tickring::wire

namespace tickring::remoting {

/// The one actor that a member publishes.
using member_actor = caf::typed_actor<
    // From another member.
    caf::reacts_to<wire::envelope>,
    // Its own timer.
    caf::reacts_to<caf::tick_atom>,
    // Another thread has left it something to do.
    caf::reacts_to<caf::update_atom>>;

}  // namespace tickring::remoting
