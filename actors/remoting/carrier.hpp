#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "actors/remoting/sockets.hpp"
#include "messages/model/certificate_term.hpp"

namespace caf {
class actor_system;
class actor_system_config;
template <class T>
class intrusive_ptr;
namespace io {
class scribe;
}
}  // namespace caf

namespace tickring::remoting {

/// What CAF's remoting runs over: an actor system, and connections that are known to lead to members.
/// Handlers may be called from any thread.
class carrier {
public:
  /// The connection is null if none was made, and `failure` then says why.
  using connection_handler =
      std::function<void(const caf::intrusive_ptr<caf::io::scribe>& connection, const std::string& failure)>;

  virtual ~carrier() = default;

  /// Set up by `configure_for_remoting`.
  virtual caf::actor_system& system() = 0;

  /// Where the others can reach this member. Empty if it only dials out.
  virtual std::string address() const = 0;

  virtual void accept(connection_handler on_connection) = 0;

  /// Does not block.
  virtual void dial(const std::string& address, connection_handler on_connection) = 0;

  /// As in `peer_network`.
  virtual bool refuses_connections(const std::string& address) = 0;

  /// Unset if it uses none.
  virtual std::optional<certificate_term> certificate() {
    return std::nullopt;
  }

  /// Reads its certificates again, for the connections to come. Throws `input_error`, and then changes
  /// nothing.
  virtual void reload_certificates() {}

  /// Once this returns, no handler is called.
  virtual void stop() = 0;
};

void configure_for_remoting(caf::actor_system_config& config);

struct tls_settings {
  std::filesystem::path certificates;
  std::optional<host_port> listen;
  std::optional<host_port> advertise;  ///< The listening address unless set.
};

/// TCP with mutual TLS. Throws `input_error` if the certificates or the address will not do.
std::unique_ptr<carrier> make_tls_carrier(const tls_settings& settings);

}  // namespace tickring::remoting
