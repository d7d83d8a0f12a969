#pragma once

#include <memory>
#include <set>
#include <string>

#include "actors/remoting/carrier.hpp"
#include "messages/wire/remoting.hpp"

namespace tickring::remoting {

using wire::session_id;

/// A session that carries nothing for this long is over.
inline constexpr duration session_timeout{3000};

/// Called by the switchboard's actor, one call at a time.
class session_listener {
public:
  virtual ~session_listener() = default;

  /// `dialled` is false if the other member did.
  virtual void opened(session_id session, const std::string& name, bool dialled) = 0;
  virtual void received(session_id session, wire::message message) = 0;
  virtual void closed(session_id session) = 0;

  /// Ten times a second.
  virtual void tick() = 0;

  /// After `switchboard::wake`.
  virtual void woken() {}
};

/// One member's sessions with others, over CAF remoting. A session delivers its messages in order and with no
/// gap, or ends. Any thread may call it, and no call blocks.
class switchboard {
public:
  /// `line` and `listener` must outlive it.
  switchboard(carrier& line, std::string own_name, session_listener& listener);
  switchboard(const switchboard&) = delete;
  switchboard& operator=(const switchboard&) = delete;
  ~switchboard();

  /// The listener is called from now on. This comes before any other call.
  void start();

  /// Keeps a session with each of these from now on. One that is open stays, whether it is listed or not.
  void keep_dialling(std::set<std::string> addresses);

  /// Does nothing if the session is over.
  void send(session_id session, wire::message message);

  void wake();

private:
  class core;
  std::shared_ptr<core> core_;
};

}  // namespace tickring::remoting
